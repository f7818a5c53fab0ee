//! Reading what `driver.py` has written down: a list of facts, each a list of fields.

use anyhow::{Context, Result, bail};

use crate::judge::facts::{Call, Change, Lookup, Place, Record, Stop};

const END_OF_FIELD: char = '\x1f';
const END_OF_FACT: char = '\x1e';

/// `output` is all that the run has printed; `text` says where each call starts in it.
pub(crate) fn read(text: &str, output: &[u8]) -> Result<Record> {
    let mut record = Record::default();
    let mut starts = Vec::new();
    for fact in text.split_inclusive(END_OF_FACT) {
        let Some(fact) = fact.strip_suffix(END_OF_FACT) else {
            // A full disk has cut the last fact short.
            break;
        };
        let fields: Vec<_> = fact.split(END_OF_FIELD).collect();
        match fields[..] {
            ["python", version] => record.python = format!("Python {version}"),
            ["defs", ref names @ ..] => record.defs = owned(names),
            ["globals", ref names @ ..] => record.globals = owned(names),
            ["namesake", module] => record.namesake = Some(module.into()),
            ["forgave", "prompt", prompt] => record.forgiven.prompt = Some(prompt.into()),
            ["forgave", "import", module] => record.forgiven.import = Some(module.into()),
            ["forgave", "function"] => record.forgiven.function = true,
            ["forgave", "trial import"] => record.forgiven.trial_import = true,
            ["lookup", "found"] => record.lookup = Lookup::Found,
            ["lookup", "missing"] => record.lookup = Lookup::Missing,
            ["call", start] => {
                starts.push(start.parse()?);
                record.calls.push(Call::default());
            }
            ["return"] => last_call(&mut record)?.has_returned = true,
            ["change", list, new_value] => {
                last_call(&mut record)?.change = Some(Change {
                    list: list.into(),
                    new_value: new_value.into(),
                });
            }
            ["stop", exception, message] => {
                record.stop = Some(Stop {
                    exception: exception.into(),
                    message: message.trim_end().into(),
                    places: Vec::new(),
                });
            }
            ["place", file, line, code] => {
                let stop = record.stop.as_mut().context("our driver names no stop")?;
                stop.places.push(Place {
                    file: file.into(),
                    line: line.parse()?,
                    code: code.into(),
                });
            }
            _ => bail!("our driver has recorded {fact:?}"),
        }
    }
    share_out(output, &starts, &mut record.calls);
    Ok(record)
}

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

fn last_call(record: &mut Record) -> Result<&mut Call> {
    record.calls.last_mut().context("our driver names no call")
}

/// Gives each call the output from its own start up to that of the next.
fn share_out(mut output: &[u8], starts: &[usize], calls: &mut [Call]) {
    for (call, &start) in calls.iter_mut().zip(starts).rev() {
        let (earlier, own) = output.split_at(start.min(output.len()));
        call.output = String::from_utf8_lossy(own).into_owned();
        output = earlier;
    }
}
