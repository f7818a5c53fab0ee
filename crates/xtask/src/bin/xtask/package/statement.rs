//! A statement as LaTeX. Its source is a little Markdown, which reads well as
//! plain text too: `#` before the title, `##` before a heading, backticks
//! around code, and four spaces before each line of a block of code.

pub(super) fn latex(markdown: &str) -> String {
    let blocks: Vec<_> = markdown.trim_end().split("\n\n").map(block).collect();
    blocks.join("\n\n") + "\n"
}

fn block(text: &str) -> String {
    if let Some(title) = text.strip_prefix("# ") {
        format!(r"\problemname{{{}}}", escaped(title))
    } else if let Some(heading) = text.strip_prefix("## ") {
        format!(r"\section*{{{}}}", escaped(heading))
    } else if text.starts_with("    ") {
        format!("\\begin{{verbatim}}\n{text}\n\\end{{verbatim}}")
    } else {
        let piece = |(index, piece)| match index % 2 {
            0 => escaped(piece),
            _ => format!(r"\verb`{piece}`"),
        };
        text.split('`').enumerate().map(piece).collect()
    }
}

fn escaped(prose: &str) -> String {
    let escape = |c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{c}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' | '~' => format!(r"\{c}{{}}"),
        _ => c.to_string(),
    };
    prose.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_block_has_its_command_and_only_prose_is_escaped() {
        let markdown = "# A & B\n\n100% `a_b`\n\\ ~\n\n## Input\n\n    x_1\n    x_2\n";
        let expected = r"\problemname{A \& B}

100\% \verb`a_b`
\textbackslash{} \~{}

\section*{Input}

\begin{verbatim}
    x_1
    x_2
\end{verbatim}
";
        assert_eq!(latex(markdown), expected);
    }
}
