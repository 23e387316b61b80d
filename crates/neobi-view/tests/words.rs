//! The words of a scene, as each renderer prints them.

use neobi_view::{Format, Style, page, scenes, terminal};
use neobi_words::{Lang, Message, say};

#[test]
fn no_renderer_prints_a_control_character_or_a_noncharacter() {
    const RAW: &str = "a\x1b[2J\u{FFFE}\u{FFFF}z";
    let scene = scenes::card(Message::verbatim(RAW), say!("view-output", output = RAW), RAW);
    let scene = scene.noted(Message::verbatim(RAW));
    let [svg, page] = [Format::Svg, Format::Html].map(|format| scene.render(format, Style::default()));
    for text in [svg, page, terminal::last_frame(&scene, Lang::EN).into()].map(String::from_utf8) {
        let text = text.unwrap();
        assert!(!text.contains(['\x1b', '\u{FFFE}', '\u{FFFF}']) && !text.contains("\\u001b"), "{text}");
        assert!(text.matches("u{1b}[2J\u{FFFD}\u{FFFD}z").count() >= 4, "{text}");
    }
}

#[test]
fn a_page_has_every_language_and_shares_what_is_the_same() {
    let (title, answer) = (say!("view-counterexample"), Message::verbatim("42"));
    let json = serde_json::to_value(page::data(&scenes::card(title.clone(), answer, ""))).unwrap();
    assert_eq!(json["title"], Lang::all().map(|lang| title.get(lang)).collect::<serde_json::Value>());
    assert_eq!(json["answer"], "42");
}
