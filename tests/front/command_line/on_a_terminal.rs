//! The prompt and the pager, on a terminal.

use crate::common::{Terminal, without_escapes};

const ASKING: &str = "(N):";
const PAUSED: &str = "q: stop";

#[test]
fn the_prompt_asks_again_and_then_draws_numbered_boards_abreast() {
    let mut terminal = Terminal::run(&[]);
    terminal.expect(ASKING);
    for mistake in ["eight", "", "-1", "1000"] {
        terminal.type_line(mistake);
        assert!(terminal.expect(ASKING).contains("0 to"));
    }
    terminal.type_line("6");
    let (status, text) = terminal.finish();
    assert!(status == 0 && text.contains("\x1b[48;5;"));
    let text = without_escapes(&text);
    assert_eq!(text.matches('♛').count(), 24);
    assert!(text.lines().any(|line| line.contains("No. 1") && line.contains("No. 4")));
    assert!(text.contains("a b c d e f") && text.ends_with("4 solutions.\n"), "{text}");
}

#[test]
fn the_prompt_ends_with_its_input() {
    let mut terminal = Terminal::run(&[]);
    terminal.expect(ASKING);
    terminal.type_keys("\x04");
    assert_eq!(terminal.finish().0, 2);
}

#[test]
fn the_prompt_says_that_three_queens_have_no_solution() {
    let mut terminal = Terminal::run(&[]);
    terminal.expect(ASKING);
    terminal.type_line("3");
    let (status, text) = terminal.finish();
    assert!(status == 1 && text.contains("N = 3 has no solution"), "{text}");
}

#[test]
fn pages_fit_the_screen_and_stop_when_asked() {
    let mut terminal = Terminal::run(&["8"]);
    for answer in [" ", "xq"] {
        let page = without_escapes(&terminal.expect(PAUSED));
        assert!(page.lines().count() <= 24, "{page}");
        assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
        terminal.type_keys(answer);
    }
    let (status, text) = terminal.finish();
    assert!(status == 0 && text.ends_with("Showed 16 of 92 solutions.\n"), "{text}");
}

#[test]
fn ctrl_c_at_a_pause_interrupts_and_leaves_the_terminal_as_it_was() {
    let mut terminal = Terminal::run_script(r#"stty -g; "$0" 8; echo "status $?"; stty -g"#);
    let before = terminal.expect("\n");
    terminal.expect(PAUSED);
    terminal.type_keys("\x03");
    let after = terminal.finish().1;
    assert!(after.ends_with(&format!("status 130\n{}\n", before.trim())), "{after:?}");
}

#[test]
fn paging_can_be_turned_off() {
    let mut asked = Terminal::run(&["8"]);
    asked.expect(PAUSED);
    asked.type_keys("a");
    for terminal in [asked, Terminal::run(&["8", "--no-pager"])] {
        let text = terminal.finish().1;
        assert!(text.contains("No. 92") && text.ends_with("\n92 solutions.\n"), "{text}");
    }
}

#[test]
fn no_color_leaves_plain_letters() {
    let text = Terminal::run_with(&["4"], (80, 24), &[("NO_COLOR", "1")]).finish().1;
    assert!(text.is_ascii() && !text.contains('\x1b'), "{text}");
    assert!(text.contains("4 . Q . .   4 . . Q .\n"), "{text}");
}

#[test]
fn a_narrow_terminal_gets_columns() {
    let text = Terminal::run_with(&["6"], (13, 24), &[]).finish().1;
    assert!(text.starts_with("1 3 5 0 2 4\n2 5 1 4 0 3\n"), "{text}");
}

#[test]
fn a_notation_is_written_bare() {
    let text = Terminal::run(&["8", "--format", "csv"]).finish().1;
    assert_eq!(text.lines().count(), 92);
}
