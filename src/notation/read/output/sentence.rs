//! What a line of words says. A wrong total fails a right program, so only whole lines of the
//! tables here are understood, and every other line is skipped.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::numerals::without_numbers;
use super::steps;

/// `#` is a number. The size and any time have been taken out of the line, and spaces and
/// punctuation do not count.
const PATTERNS: &[(Kind, &str)] = &[
    (Kind::Number, "#"),
    (Kind::Total, "(LEAD)? # (KIND)* (NOUN) (TAIL)*"),
    (
        Kind::Total,
        "(the)? (total)? (number|no|num|count) of (KIND)* (NOUN) (TAIL)* (is|are)? # (TAIL)*",
    ),
    (
        Kind::Total,
        "(num)? (KIND)* (solutions|ways|arrangements) (TAIL)* (count|total)? # | solution count # | total solution #",
    ),
    (Kind::Total, "(the)? total (count|is)? # | (count|sum|ans) #"),
    (Kind::Answer, "(the)? (answer|result|output) (is)? #"),
    (
        Kind::Total,
        "(一共|总共|共计|共)? (有|找到了?)? # [个种组]? (不同的?)? (解|解法|方案|摆法|放法) | (一共|总共|共)有? # 种",
    ),
    (
        Kind::Total,
        "(的)? (可行)? (解|解法|方案|摆法)的? (个数|数量|总数|数) (为|是)? # | (总数|总解数|解总数) (为|是)? #",
    ),
    (
        Kind::Total,
        "(es gibt)? # lösungen | anzahl der lösungen # | # (soluciones|soluções|soluzioni)",
    ),
    (
        Kind::None,
        "(sorry)? (there (is|are))? no (KIND)* solutions? (exists?|(was|were)? found|(is)? possible|available)?",
    ),
    (
        Kind::None,
        "(a|the)? solutions? (does not|doesn t|do not) exist | solution not (found|possible)",
    ),
    (
        Kind::None,
        "not possible | impossible | unsolvable | (该|此)? (问题)? 无解 | 没有解 | 没有找到解 | keine lösung(en)?",
    ),
    (Kind::NoMore, "unsatisfiable | unsat | infeasible | none | null | false"),
    (Kind::Size, "(all)? (solutions?|results?|board|solving|testing|output|的?解)?"),
    (
        Kind::Heading,
        "(solution|board|arrangement|no) (no)? #? | answer | 第 # [个种组] (解|解法|方案)",
    ),
    (Kind::ColumnFirst, "(col|column) row"),
    (
        Kind::Start,
        "(initial|starting|empty) ((chess)?board|state|configuration|position) | initial | ((chess)?board)? before (solving|placing (the|any)? (queens)?)? | 初始(棋盘|状态)",
    ),
];
const PARTS: [(&str, &str); 4] = [
    (
        "LEAD",
        "done|finished|all|(done|finished)? ((we|i)? found (a total of)?|there (are|is|were|exist) (a total of)?|(a)? total (of)?|has)",
    ),
    ("KIND", "distinct|unique|fundamental|different|possible|valid|total"),
    ("NOUN", "solutions?|solution s|ways?|arrangements|configurations"),
    (
        "TAIL",
        "(were|was)? (found|printed)|exists?|in total|total|to (place|arrange|solve) (the)? (queens)?",
    ),
];
/// These are matched against the line as it is, in lower case and with `#` for each number.
const CRASHES: &[&str] = &[
    r"traceback \(most recent call last\):",
    r#"exception in thread ".*"#,
    r"([a-z.]+(error|exception)|\*\*\* exception|panic): .*",
    r"thread '.*'.* panicked at.*",
    r"terminate called .*",
    r"\*\*\* (stack smashing|buffer overflow) detected .*",
    r"(free|malloc|munmap_chunk)\(\): .*",
    r"error: stack limit .*",
    r"=====error=====",
    // A shell may put its own name and the process's number first, and the command last.
    r"(.*[:#] +)?(segmentation fault|aborted|killed|floating point exception|bus error|段错误|已杀死|已放弃)( +\((core dumped|核心已转储)\).*|: #| {2,}.*)?",
    r"process finished with exit code # \(interrupted by signal .*",
    // A judge, a shell or the user has stopped the program, perhaps before it was done.
    r"(.*[:#] +)?[-=*\[ ]*((cpu )?(time|memory|output|file size) limit exceeded|runtime error|超出(时间|内存|输出)限制|(时间|内存|输出)超限|运行超时)( on test( case)? #| ?\(.*\))?[-=*\]!.！。 ]*",
    r"(\^c)?keyboardinterrupt|\^c|terminated|((execution|program|process) )?timed out( after .*)?[.!]?",
];
/// How editors say that a program has ended. Its status is the line's `@`.
const ENDINGS: &str = r"^(process (finished with exit code|returned|exited after . seconds with return value)|done exited with code) (@)";
/// `@` is a number.
const SIZE: &str = r"(\b(for|of|on|in|to|with|when|at) )?(\b(an?|the) )?(当 )?(\b(board )?size (of |is )?(n )?@( [x×] @)?|\bn (is )?@|@ [x×] @|@ queens\b|@ queen (problem|puzzle)|@ 个?皇后|\bfor @)( ?((chess ?)?board|problem|puzzle|grid|问题|棋盘|时))*|(\b(for|to|of) )?(the )?\bn queens?( problem)?";
const TIME: &str = r"(\b(in|time|took|elapsed|taken) |用时 |耗时 )*@ (毫?秒|(ms|s|secs?|seconds?|milliseconds?|[nuµ]s)\b)";
/// A clause with one of these and one number measures the work, as `nodes visited: 17` does.
const WORK: [&str; 8] =
    ["time", "node", "step", "call", "backtrack", "iteration", "attempt", "placement"];
pub const BETWEEN_CLAUSES: [char; 3] = [',', ';', '|'];
/// While a line is matched, its numbers are the private characters from this one on.
const FIRST_NUMBER: u32 = 0xe000;
/// Longer lines are in no table.
const LONGEST: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// How many solutions there are.
    Total,
    /// That there are none.
    None,
    /// That there are none, or after some boards that there are no more.
    NoMore,
    /// A number and nothing else. A total among measures of the work is given out as one too,
    /// since it may tell only of the progress so far.
    Number,
    /// `Answer: 2`, which is as likely a label as a total. It is given out as a `Number`.
    Answer,
    /// `Initial board`, which heads no answer.
    Start,
    /// An editor's word on how the program ended. With a status but 0, it is given out as a `Crash`.
    Ending,
    /// The size of the boards to come.
    Size,
    /// `Solution 3`
    Heading,
    /// The header `column, row`.
    ColumnFirst,
    /// The header `0,1,2,3`.
    ColumnNumbers,
    Crash,
    Other,
}

#[derive(Clone, Debug)]
pub struct Meaning {
    pub kind: Kind,
    /// The size that the line mentions.
    pub size: Option<u32>,
    /// Its whole numbers, apart from the size and any time.
    pub numbers: Vec<u128>,
    pub says_unique: bool,
    /// It is a heading such as `Solution 1` or `Solutions for N = 4:`, below which boards are due.
    pub heads_boards: bool,
    /// It is like `Step 3`, which may head a board of the search.
    pub may_head_step: bool,
}

impl Meaning {
    /// Whether it is like `Solution:` or `No solution`.
    pub fn starts_answer(&self) -> bool {
        self.heads_boards || self.kind == Kind::None
    }

    pub fn of(kind: Kind) -> Self {
        Self {
            kind,
            size: None,
            numbers: Vec::new(),
            says_unique: false,
            heads_boards: false,
            may_head_step: false,
        }
    }
}

/// What all lines mean that differ only in their numbers, with the numbers by their places.
#[derive(Clone)]
struct Template {
    kind: Kind,
    sizes: Vec<usize>,
    others: Vec<usize>,
    says_unique: bool,
    heads_boards: bool,
    may_head_step: bool,
}

/// Remembers the templates, since a program prints the same few lines again and again.
#[derive(Default)]
pub struct Sentences {
    templates: HashMap<String, Template>,
}

impl Sentences {
    pub fn meaning(&mut self, text: &str) -> Meaning {
        if text.len() > LONGEST {
            return Meaning::of(Kind::Other);
        }
        let (key, numbers) = without_numbers(text);
        if self.templates.len() > 10_000 {
            self.templates.clear();
        }
        let template = self.templates.entry(key).or_insert_with_key(|key| template(key));
        let sizes: Vec<_> = template.sizes.iter().map(|&place| numbers[place]).collect();
        let size = sizes.first().copied().flatten().and_then(|size| u32::try_from(size).ok());
        let others: Vec<_> = template.others.iter().filter_map(|&place| numbers[place]).collect();
        let has_one_size = sizes.iter().all(|&it| it.is_some() && it == size.map(u128::from));
        let is_sound = has_one_size && others.len() == template.others.len();
        let kind = match template.kind {
            Kind::Ending if others != [0] => Kind::Crash,
            Kind::Crash => Kind::Crash,
            kind if is_sound => kind,
            _ => Kind::Other,
        };
        Meaning {
            kind,
            size: if has_one_size { size } else { None },
            numbers: others,
            says_unique: template.says_unique,
            heads_boards: template.heads_boards,
            may_head_step: template.may_head_step,
        }
    }
}

struct Tables {
    crashes: Regex,
    endings: Regex,
    size: Regex,
    time: Regex,
    patterns: Vec<(Kind, Regex)>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let compile = |pattern: &str| {
        Regex::new(&pattern.replace('@', "[\u{e000}-\u{e3ff}]"))
            .expect("the pattern is well formed")
    };
    let whole_line = |&(kind, pattern): &(Kind, &str)| {
        let fill = |pattern: String, (name, part)| pattern.replace(name, part);
        let pattern = PARTS.into_iter().fold(pattern.into(), fill).replace(' ', "");
        (kind, compile(&format!("^(?:{pattern})$")))
    };
    Tables {
        crashes: compile(&format!("^(?:{})$", CRASHES.join("|"))),
        endings: compile(ENDINGS),
        size: compile(SIZE),
        time: compile(TIME),
        patterns: PATTERNS.iter().map(whole_line).collect(),
    }
});

fn template(key: &str) -> Template {
    let whole = template_of_whole(key);
    if whole.kind != Kind::Other || !key.contains(BETWEEN_CLAUSES) {
        return whole;
    }
    // Each measure is turned into a time, which is passed over, and so the numbers keep their places.
    let clauses = key.split(BETWEEN_CLAUSES).map(|it| if measures_work(it) { "# s" } else { it });
    match template_of_whole(&clauses.collect::<Vec<_>>().join(",")) {
        rest if rest.kind == Kind::Total => Template { kind: Kind::Number, ..rest },
        _ => whole,
    }
}

/// Whether the words of a line, with `#` for each number, say that its number counts solutions.
pub fn counts_solutions(words: &str) -> bool {
    words.contains("# solution") || words.contains("solution") && !names_work(words)
}

fn measures_work(clause: &str) -> bool {
    names_work(clause) && clause.matches('#').count() == 1 && !clause.contains("solution")
}

fn names_work(words: &str) -> bool {
    WORK.iter().any(|word| words.contains(word))
}

fn template_of_whole(key: &str) -> Template {
    let mut count = 0;
    let mut spaced = String::new();
    for character in key.chars() {
        // Chinese has no spaces around the `n` of `当n=4时`.
        let is_chinese = |it: char| it >= '一';
        if spaced.ends_with(|last: char| is_chinese(last) != is_chinese(character)) {
            spaced.push(' ');
        }
        if character == '#' {
            spaced.extend([' ', char::from_u32(FIRST_NUMBER + count).unwrap_or(' '), ' ']);
            count += 1;
        } else {
            spaced.push(if character.is_alphabetic() || character == '×' {
                character
            } else {
                ' '
            });
        }
    }
    let words = spaced.split_whitespace().collect::<Vec<_>>().join(" ");
    let place = |character: char| {
        let place = u32::from(character).checked_sub(FIRST_NUMBER)?;
        (place < count).then_some(place as usize)
    };
    if let Some(ending) = TABLES.endings.captures(&words) {
        let status = ending[3].chars().filter_map(place).collect();
        return Template {
            kind: Kind::Ending,
            sizes: Vec::new(),
            others: status,
            says_unique: false,
            heads_boards: false,
            may_head_step: false,
        };
    }
    let timeless = TABLES.time.replace_all(&words, "");
    let mentions: String = TABLES.size.find_iter(&timeless).map(|found| found.as_str()).collect();
    let sizes: Vec<_> = mentions.chars().filter_map(place).collect();
    let rest = TABLES.size.replace_all(&timeless, "");
    let bare =
        rest.chars().filter(|&it| it != ' ').map(|it| if place(it).is_some() { '#' } else { it });
    let bare: String = bare.collect();

    let matched = TABLES.patterns.iter().find(|(_, pattern)| pattern.is_match(&bare));
    let kind = match matched.map(|&(kind, _)| kind) {
        _ if TABLES.crashes.is_match(key) => Kind::Crash,
        // Bytes that did not decode may have been any word.
        _ if key.contains(char::REPLACEMENT_CHARACTER) => Kind::Other,
        Some(Kind::Answer) if sizes.is_empty() => Kind::Number,
        Some(Kind::Answer) => Kind::Total,
        Some(Kind::Number) if key == "-#" => Kind::NoMore,
        Some(Kind::Number) if !sizes.is_empty() => Kind::Total,
        // `1.` and `== 1 ==` head a board.
        Some(Kind::Number) if key != "#" => Kind::Heading,
        Some(Kind::Size) if sizes.is_empty() && count == 0 => Kind::Heading,
        Some(Kind::Size) if sizes.is_empty() => Kind::Other,
        Some(kind) => kind,
        None => Kind::Other,
    };
    let names_solutions = bare.contains("solution") || bare.contains('解');
    let leads_on = key.trim_end().ends_with(':') || bare.contains('#');
    Template {
        heads_boards: matches!(kind, Kind::Heading | Kind::Size) && names_solutions && leads_on,
        may_head_step: !names_solutions && steps::may_head_step(key),
        kind,
        sizes,
        others: rest.chars().filter_map(place).collect(),
        says_unique: ["unique", "distinct", "fundamental"].iter().any(|word| bare.contains(word)),
    }
}

/// The line after a question such as `Enter the number of queens (N):`, since what a program
/// prints next is often on the same line.
pub fn after_prompt(text: &str) -> &str {
    let start = text.trim_start();
    let starts_with = |word: &&str| {
        start
            .as_bytes()
            .get(..word.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
    };
    if !["enter ", "n?", "please ", "input ", "how many ", "请输入", "输入"].iter().any(starts_with)
    {
        return text;
    }
    match start.find([':', '?', '>']) {
        Some(at) => &start[at + 1..],
        None if start.contains(|it: char| it.is_ascii_digit()) => text,
        None => "",
    }
}
