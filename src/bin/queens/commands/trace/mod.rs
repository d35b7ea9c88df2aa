//! `queens trace`

mod format;
mod lines;

use std::io::Write;

use queens::Cancel;
use queens::page::{self, Export, ExportError, Looks, Span};
use queens::phrases::Language;
use queens::trace::Trace;

use self::format::Format;
use crate::failure::{Failure, Outcome, Status, note};
use crate::input::SearchArgs;
use crate::output::Target;

const EXAMPLES: &str = "\
Examples:
  queens trace 4                                  the 32 steps to the first solution
  queens trace 8 --all --format jsonl             every step of the whole search, for a script
  queens trace 12 --all --steps 1e7..10000020     far steps, without making those before
  queens trace 8 --place b4,d5                    go on from two queens
  queens trace 8 --method hill-climbing --seed 2  a local search
  queens trace 4 --method hill-climbing --start a1,b1,c1,d1
                                                  from a board of your own
  queens trace 8 --output search.html             a page that plays offline
  queens trace 4 --steps 8 --output slide.svg     one step for a slide
  queens trace 6 --steps 1..50 --output run.gif   an animation";

/// Show a search step by step, as text, a page or a picture
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    search: SearchArgs,

    /// Only the steps from A to B, both included; also A.., ..B, or A alone
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    steps: Option<Span>,

    #[command(flatten)]
    target: Target<Format>,

    /// Steps a second in a GIF, from 0.1 to 50 [default: the speed in --settings, or else 1.5]
    #[arg(long, value_name = "RATE", value_parser = parse_speed)]
    speed: Option<f64>,

    /// Language, theme, shading and more, as in a link to the page: 'lang=zh&theme=dark&shade=1'
    #[arg(long, value_name = "PARAMETERS")]
    settings: Option<Looks>,
}

pub fn run(args: Args) -> Outcome {
    args.target.refuse_to_replace(args.search.path())?;
    let format = args.target.format()?.unwrap_or(Format::Text);
    if args.speed.is_some() && format != Format::File(page::Format::Gif) {
        note("--speed is only for a GIF. A page takes its speed from --settings speed=8.");
    }
    let trace = args.search.load()?;
    let looks = args.settings.clone().unwrap_or_default().gif_speed(args.speed);
    match format {
        Format::File(format) => args.write_file(&trace, format, looks),
        Format::Text | Format::Jsonl => args.write_lines(&trace, format, looks.language()),
    }
}

impl Args {
    fn write_file(&self, trace: &Trace, format: page::Format, looks: Looks) -> Outcome {
        match format {
            page::Format::Png => self.target.refuse_terminal("a PNG")?,
            page::Format::Gif => self.target.refuse_terminal("a GIF")?,
            _ => {}
        }
        let mut out = self.target.open()?;
        let mut export = Export::new(format, self.steps, looks);
        let bytes = export.make(trace, &Cancel::new()).map_err(with_remedy)?;
        out.write_all(&bytes).map_err(Failure::writing)?;
        out.finish().map_err(Failure::writing)?;
        Ok(Status::Done)
    }

    fn write_lines(&self, trace: &Trace, format: Format, language: Language) -> Outcome {
        let span = self.steps.unwrap_or(Span::ALL);
        let cursor = page::seek_start(trace, span, &Cancel::new()).map_err(with_remedy)?;
        self.target.write(|out| match format {
            Format::Jsonl => lines::jsonl(out, cursor, span.last),
            _ => lines::text(out, cursor, span.last, language, self.target.has_colour()),
        })
    }
}

fn with_remedy(error: ExportError) -> Failure {
    let remedy = match error {
        ExportError::PastTheEnd { .. } => ". Lower --steps".to_owned(),
        ExportError::TooLong { most, first, .. } => {
            format!(": choose some, as with --steps {first}..{}", first + (most - 1))
        }
        ExportError::NotOneStep(step) => format!(": choose it, as with --steps {step}"),
        _ => String::new(),
    };
    Failure::bad(format_args!("{error}{remedy}"))
}

fn parse_speed(text: &str) -> Result<f64, &'static str> {
    let speed = text.parse().ok().filter(|speed| Looks::GIF_SPEEDS.contains(speed));
    speed.ok_or("give a number of steps a second, from 0.1 to 50")
}
