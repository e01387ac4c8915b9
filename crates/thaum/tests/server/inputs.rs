//! What a page's forms and links hold.

use serde_json::Value;
use thaum_core::text::plain;
use thaum_table::Command;

/// `text` as a value in a query or a form.
pub fn encoded(text: &str) -> String {
    text.bytes()
        .map(|byte| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}

/// The inputs of the form that does what `line` does, if that is an action.
pub fn form_of(line: &str) -> Option<String> {
    let command = Command::parse(line).ok()?;
    let (action, flags) = command.action()?;
    let mut inputs = vec![format!("action={}", action.action_type().id())];
    add_inputs("", action.draft().fields(), &mut inputs);
    inputs.extend(flags.dice.iter().map(|given| format!("dice={}", encoded(&given.to_string()))));
    inputs.extend(flags.waive.iter().map(|rule| format!("waive={rule}")));
    inputs.extend(flags.ask.then(|| "ask=on".to_owned()));
    inputs.extend(flags.secret.then(|| "secret=on".to_owned()));
    Some(inputs.join("&"))
}

fn add_inputs(key: &str, value: &Value, inputs: &mut Vec<String>) {
    match value {
        Value::Object(table) => {
            for (inner, value) in table {
                add_inputs(format!("{key}.{inner}").trim_start_matches('.'), value, inputs);
            }
        }
        Value::Array(items) => {
            for item in items {
                add_inputs(key, item, inputs);
            }
        }
        _ => inputs.push(format!("{key}={}", encoded(&plain(value)))),
    }
}

/// The inputs that pressing `button` sends.
pub fn pressing(button: &Value) -> String {
    format!("button={}", encoded(&button.to_string()))
}

/// The value of the attribute `name` in `tag`.
fn attribute(tag: &str, name: &str) -> Option<String> {
    let (value, _) = tag.split_once(&format!(" {name}=\""))?.1.split_once('"')?;
    Some(value.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
}

/// The opening tag of each `element` that says just `label`.
fn labelled<'a>(html: &'a str, element: &str, label: &str) -> Vec<&'a str> {
    let tags = html.split('<').filter_map(|rest| rest.split_once('>'));
    tags.filter(|(tag, text)| tag.starts_with(&format!("{element} ")) && *text == label).map(|(tag, _)| tag).collect()
}

/// Where each link that says `label` leads.
pub fn links(html: &str, label: &str) -> Vec<String> {
    labelled(html, "a", label).into_iter().filter_map(|tag| attribute(tag, "href")).collect()
}

/// What each button that says `label` sends.
pub fn buttons(html: &str, label: &str) -> Vec<String> {
    labelled(html, "button", label).into_iter().filter_map(input).collect()
}

fn input(tag: &str) -> Option<String> {
    Some(format!("{}={}", encoded(&attribute(tag, "name")?), encoded(&attribute(tag, "value")?)))
}

/// What a browser sends of the first form in `html` that is posted to `place`, if nobody touches it.
pub fn as_filled(html: &str, place: &str) -> String {
    let (_, form) = html.split_once(&format!(r#"method="post" action="{place}""#)).expect(html);
    let (form, _) = form.split_once("</form>").unwrap();
    let mut inputs = Vec::new();
    let mut menu = String::new();
    for (tag, text) in form.split('<').filter_map(|rest| rest.split_once('>')) {
        let has = |flag| tag.split(' ').any(|word| word == flag);
        let is_a_box = has(r#"type="radio""#) || has(r#"type="checkbox""#);
        match tag.split(' ').next().unwrap() {
            "input" if !is_a_box || has("checked") => inputs.extend(input(tag)),
            "select" => menu = encoded(&attribute(tag, "name").unwrap()),
            "option" if has("selected") => {
                inputs.push(format!("{menu}={}", encoded(&attribute(tag, "value").unwrap())))
            }
            "textarea" => inputs.push(format!("{}={}", encoded(&attribute(tag, "name").unwrap()), encoded(text))),
            _ => {}
        }
    }
    inputs.join("&")
}
