//! A statement as LaTeX. Its source is a little Markdown, which reads well as
//! plain text too.

use anyhow::{Result, bail};
use common::{InputError, quote};
use pulldown_cmark::Event::{Code, End, SoftBreak, Start, Text};
use pulldown_cmark::HeadingLevel::{H1, H2};
use pulldown_cmark::{Options, Parser, Tag, TagEnd};

const UNDERSTOOD: &str = "a # title, a ## heading, plain text or code";

pub(super) fn latex(markdown: &str) -> Result<String> {
    // What the parser does not know, it would pass on as plain text.
    let extras = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut latex = String::new();
    let mut block = Tag::Paragraph;
    for (event, place) in Parser::new_ext(markdown, extras).into_offset_iter() {
        if let Start(tag) = &event {
            block = tag.clone();
        }
        latex += &match (event, &block) {
            (Start(_), Tag::Heading { level: H1, .. }) => r"\problemname{".into(),
            (Start(_), Tag::Heading { level: H2, .. }) => r"\section*{".into(),
            (Start(_), Tag::CodeBlock(_)) => "\\begin{verbatim}\n".into(),
            (Start(_), Tag::Paragraph) => String::new(),
            (End(TagEnd::Heading(_)), _) => "}\n\n".into(),
            (End(TagEnd::CodeBlock), _) => "\\end{verbatim}\n\n".into(),
            (End(TagEnd::Paragraph), _) => "\n\n".into(),
            (Text(code), Tag::CodeBlock(_)) => code.into_string(),
            (Text(prose), _) => prose.chars().map(escape).collect(),
            (Code(code), Tag::Paragraph) if !code.contains('`') => format!(r"\verb`{code}`"),
            (SoftBreak, _) => "\n".into(),
            _ => {
                let line = markdown[..place.start].split('\n').count();
                bail!(InputError::new(line, UNDERSTOOD, quote(&markdown[place])));
            }
        };
    }
    Ok(latex)
}

fn escape(c: char) -> String {
    match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{c}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' | '~' => format!(r"\{c}{{}}"),
        _ => c.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_block_has_its_command_and_only_prose_is_escaped() {
        let markdown = "# A & B\n100% `a_b`\n\\ ~\n## Input\n```py\nx_1\n```\n";
        let expected = "\\problemname{A \\& B}\n\n100\\% \\verb`a_b`\n\\textbackslash{} \\~{}\n\n\
            \\section*{Input}\n\n\\begin{verbatim}\nx_1\n\\end{verbatim}\n\n";
        assert_eq!(latex(markdown).unwrap(), expected);
    }

    #[test]
    fn other_markdown_is_refused_by_line() {
        for other in ["- a", "1. a", "a **b**", "[a](b)", "### a", "a|b\n-|-"] {
            let error = latex(&format!("# A\n\n{other}\n")).unwrap_err();
            assert!(error.to_string().starts_with("line 3: expected"), "{other}");
        }
    }
}
