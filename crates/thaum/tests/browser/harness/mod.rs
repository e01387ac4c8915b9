//! Screens that use a table as people do: by what they can see.

mod audit;
mod driver;
mod proxy;
mod table;

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use fantoccini::{
    Client,
    actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction},
    elements::{Element, ElementRef},
};
use serde_json::{Value, json};

use driver::Driver;
pub use driver::is_webkit;
pub use proxy::Proxy;
pub use table::Table;

const PATIENCE: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(40);
const PHONE_WIDTH: u32 = 390;
const HEIGHT: u32 = 720;
const LAPTOP_WIDTH: u32 = 1280;

/// Defines `found`: the last visible element that matches a selector and has some words in its text or label.
const FIND: &str = "
    const [selector, words] = arguments;
    const text = (it) => `${it.ariaLabel ?? ''} ${it.innerText}`.replace(/\\s+/g, ' ').toLowerCase();
    const found = [...document.querySelectorAll(selector)]
        .findLast((it) => it.checkVisibility() && text(it).includes(words.toLowerCase()));";

/// Gives `found` in view, once a tap on it would not be taken for the second half of a double tap.
const REACH: &str = "
    if (!found || document.readyState !== 'complete' || performance.now() - window.tappedAt < 650) return null;
    addEventListener('click', () => { window.tappedAt = performance.now(); }, { capture: true, once: true });
    found.scrollIntoView({ block: 'center', behavior: 'instant' });
    return found;";

/// Says whether a tap on the middle of `found` would reach it as the page stands.
const PLACE: &str = "
    if (!found) return null;
    const { x, y, width, height } = found.getBoundingClientRect();
    return found.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? 'in view' : 'out of view';";

/// What a task took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    pub taps: u32,
    /// How many of the taps were on something that was out of view.
    pub scrolls: u32,
}

/// One person's browser. Each has its own, since a hidden tab gives up its stream.
pub struct Screen {
    client: Client,
    width: u32,
    effort: Cell<Effort>,
    _driver: Driver,
}

impl Screen {
    pub async fn phone(link: &str) -> Self {
        Self::open(link, PHONE_WIDTH).await
    }

    pub async fn laptop(link: &str) -> Self {
        Self::open(link, LAPTOP_WIDTH).await
    }

    pub async fn open(link: &str, width: u32) -> Self {
        let driver = Driver::start().await;
        let (client, width) = driver.window(width).await;
        client.goto(link).await.unwrap();
        let screen = Self { client, width, effort: Cell::default(), _driver: driver };
        screen.sees("main", "").await;
        screen
    }

    pub async fn run(&self, script: &str) -> Value {
        self.client.execute(script, Vec::new()).await.unwrap()
    }

    /// Tries `attempt` until it works. Failing that, shows what was on the screen.
    async fn until<T>(&self, what: &str, attempt: impl AsyncFn() -> Result<T, String>) -> T {
        let start = Instant::now();
        loop {
            match attempt().await {
                Ok(value) => return value,
                Err(why) if start.elapsed() > PATIENCE => {
                    let shown = "return ([...document.querySelectorAll('dialog')].pop() ?? document.body).innerText";
                    panic!("could not {what}: {why}\nThe screen shows: {}", self.run(shown).await);
                }
                Err(_) => tokio::time::sleep(POLL).await,
            }
        }
    }

    /// What `script` makes of `found`, unless that is null or false.
    async fn query(&self, selector: &str, words: &str, script: &str) -> Result<Value, String> {
        match self.client.execute(&format!("{FIND}{script}"), vec![json!(selector), json!(words)]).await {
            Ok(Value::Null | Value::Bool(false)) => Err("it never came about".into()),
            answer => answer.map_err(|error| error.to_string()),
        }
    }

    async fn reach(&self, selector: &str, words: &str) -> Result<Element, String> {
        let found = self.query(selector, words, REACH).await?;
        let id = found.as_object().and_then(|found| found.values().next()?.as_str()).unwrap();
        Ok(Element::from_element_id(self.client.clone(), ElementRef::from(id.to_owned())))
    }

    /// Waits for `words` to show in `selector`, and then checks the whole screen at a glance.
    pub async fn sees(&self, selector: &str, words: &str) {
        let what = format!("see {words:?} in {selector}");
        self.until(&what, async || self.query(selector, words, "return !!found").await).await;
        self.check_at_a_glance().await;
    }

    /// Waits for `words` to be gone from `selector`.
    pub async fn loses(&self, selector: &str, words: &str) {
        let what = format!("lose {words:?} from {selector}");
        self.until(&what, async || self.query(selector, words, "return !found").await).await;
    }

    pub async fn text(&self, selector: &str) -> String {
        let text = self.until(selector, async || self.query(selector, "", "return found?.innerText").await).await;
        text.as_str().unwrap().into()
    }

    /// What she has done since this was last asked.
    pub fn effort(&self) -> Effort {
        self.effort.take()
    }

    /// How many screens long the dialog on top is, or else the page.
    pub async fn screens_long(&self) -> f64 {
        let length = "return ([...document.querySelectorAll('dialog')].pop() ?? document.documentElement).scrollHeight";
        self.run(length).await.as_f64().unwrap() / f64::from(HEIGHT)
    }

    pub async fn tap(&self, selector: &str, words: &str) {
        let what = format!("find {words:?} in {selector}");
        let place = self.until(&what, async || self.query(selector, words, PLACE).await).await;
        let Effort { taps, scrolls } = self.effort.get();
        self.effort.set(Effort { taps: taps + 1, scrolls: scrolls + u32::from(place != "in view") });
        let tap = async || self.reach(selector, words).await?.click().await.map_err(|error| error.to_string());
        self.until(&format!("tap {words:?} in {selector}"), tap).await;
    }

    /// Taps twice on one spot, with time between for the table to answer.
    pub async fn double_tap(&self, selector: &str, words: &str) {
        let element = self.until(selector, async || self.reach(selector, words).await).await;
        let click = |mouse: MouseActions| {
            let button = MOUSE_BUTTON_LEFT;
            mouse.then(PointerAction::Down { button }).then(PointerAction::Up { button })
        };
        let aim = PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
        let first = click(MouseActions::new("finger".into()).then(aim));
        self.client.perform_actions(click(first.pause(Duration::from_millis(150)))).await.unwrap();
    }

    /// Types over what the field `name` holds. A file field takes a path.
    pub async fn fill(&self, name: &str, text: &str) {
        let selector = format!("input[name='{name}']");
        let fill = async || {
            let field = self.reach(&selector, "").await?;
            self.query(&selector, "", "found.focus(); found.select(); return true").await?;
            field.send_keys(text).await.map_err(|error| error.to_string())
        };
        self.until(&format!("fill {name}"), fill).await;
    }

    /// Picks `value` from the menu `name`.
    pub async fn pick(&self, name: &str, value: &str) {
        let selector = format!("select[name='{name}']");
        let pick =
            async || self.reach(&selector, "").await?.select_by_value(value).await.map_err(|error| error.to_string());
        self.until(&format!("pick {value} for {name}"), pick).await;
    }

    /// Closes a result.
    pub async fn go_back(&self) {
        self.tap("dialog a", "Back to the table").await;
        self.loses("dialog", "").await;
    }

    /// Loads any address.
    pub async fn go_to(&self, link: &str) {
        self.client.goto(link).await.unwrap();
    }

    /// Opens one more window of the same browser at `link`, and turns to it.
    pub async fn open_window(&self, link: &str) {
        let window = self.client.new_window(false).await.unwrap();
        self.client.switch_to_window(window.handle).await.unwrap();
        self.go_to(link).await;
    }

    /// Waits for `words` to show in `selector` in each of this browser's windows.
    pub async fn every_window_sees(&self, selector: &str, words: &str) {
        for window in self.client.windows().await.unwrap() {
            self.client.switch_to_window(window).await.unwrap();
            let what = format!("see {words:?} in {selector}");
            self.until(&what, async || self.query(selector, words, "return !!found").await).await;
        }
    }

    /// Waits for `script` to give true.
    pub async fn waits_for(&self, script: &str) {
        self.until(script, async || self.query("body", "", script).await).await;
    }

    /// Presses the browser's Back.
    pub async fn back(&self) {
        self.client.back().await.unwrap();
    }

    pub async fn reload(&self) {
        self.client.refresh().await.unwrap();
    }

    /// Loads one of this seat's pages.
    pub async fn visit(&self, page: &str) {
        let base = self.run("return document.baseURI").await;
        self.client.goto(&format!("{}{page}", base.as_str().unwrap())).await.unwrap();
    }
}
