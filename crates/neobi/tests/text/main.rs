//! The text layer under every reader: gzip, encodings, line ends, limits and places.
#![cfg(feature = "read")]

use std::io::{self, Read, Write};

use flate2::{Compression, write::GzEncoder};
use neobi::read::graph::{Format, GraphReader};
use neobi::read::{Encoding, Input, ReadError, Text};
use neobi::text::{escape, normalize, quote};

const MIB: usize = 1 << 20;
/// 서울,대전 in CP949.
const KOREAN: &[u8] = b"\xBC\xAD\xBF\xEF,\xB4\xEB\xC0\xFC\n";

fn read(bytes: &[u8]) -> Text {
    Input::from_bytes("f.txt", bytes).text().unwrap()
}

fn fault(bytes: &[u8]) -> ReadError {
    Input::from_bytes("f.txt", bytes).text().unwrap_err()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Hands out a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], fastrand::Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.1.usize(1..4).min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

#[test]
fn every_way_of_saving_gives_the_same_text() {
    let clean = "서울 é 😀\n\nb\n";
    for end in ["\n", "\r\n", "\r"] {
        let saved = clean.replace('\n', end);
        let marked = format!("\u{FEFF}{saved}");
        let plain = [
            saved.clone().into_bytes(),
            saved.trim_end().as_bytes().to_vec(),
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        for bytes in plain.iter().cloned().chain(plain.iter().map(|bytes| gzip(bytes))) {
            let text = Input::from_reader("f", Trickle(&bytes, fastrand::Rng::with_seed(1))).text().unwrap();
            assert_eq!((text.as_str(), text.notes()), (clean, &[][..]));
        }
    }
}

#[test]
fn text_is_composed_and_odd_spaces_are_plain() {
    assert_eq!(read("e\u{301}\u{A0}\u{1109}\u{1165}\u{3000}x\u{200B}\n\u{FEFF}y".as_bytes()).as_str(), "é 서 x\ny\n");
    assert_eq!(normalize("e\u{301}"), "é");
}

#[test]
fn code_pages_are_told_apart_with_a_note() {
    let cases: [(&[u8], &str, &str); 4] = [
        (KOREAN, "서울,대전\n", "CP949"),
        (b"\x8Cc\xB9\xE6 A\xB5\xBF\n", "똠방 A동\n", "CP949"),
        (b"S\xE3o Paulo\n", "São Paulo\n", "Windows-1252"),
        (
            b"Z\xFCrich,M\xFCnchen\nK\xF6ln,Gen\xE8ve \xE0 pied\n",
            "Zürich,München\nKöln,Genève à pied\n",
            "Windows-1252",
        ),
    ];
    for (bytes, expected, encoding) in cases {
        let text = read(bytes);
        assert_eq!(text.as_str(), expected);
        assert!(text.notes()[0].text().contains(encoding), "{:?}", text.notes());
    }
}

#[test]
fn a_named_encoding_is_obeyed_without_a_note() {
    let text = Input::from_bytes("f", KOREAN).encoding("latin1".parse().unwrap()).text().unwrap();
    assert_eq!((text.as_str(), text.notes().len()), ("¼\u{AD}¿ï,´ëÀü\n", 0));
    assert_eq!(Input::from_bytes("f", KOREAN).encoding(Encoding::Utf8).text().unwrap_err().line(), Some(1));
    assert!("ebcdic".parse::<Encoding>().unwrap_err().to_string().contains("cp949"));
}

#[test]
fn the_encoding_is_guessed_however_late_it_shows() {
    let ascii = b"1 2\n".repeat(MIB / 2);
    let text = read(&[&ascii[..], KOREAN, &ascii, b"\xC8\xAB\n"].concat());
    let words: Vec<_> = text.as_str().lines().filter(|text| !text.is_ascii()).collect();
    assert_eq!(words, ["서울,대전", "홍"]);
    assert_eq!(text.as_str().lines().count(), MIB + 2);
}

#[test]
fn damaged_text_is_refused_with_its_line() {
    assert_eq!(fault(&["\u{FEFF}서울\r\n대전\r\n".as_bytes(), b"\xFF\r\n"].concat()).line(), Some(3));
    let korean = [&KOREAN.repeat(9)[..], b"\xB0\n"].concat();
    assert_eq!(Input::from_bytes("f", &korean).encoding(Encoding::Cp949).text().unwrap_err().line(), Some(10));
    assert!(fault(b"1\x002\x00").remedy().unwrap().contains("utf-16"));
    assert_eq!(Input::from_bytes("f", b"1\x002\x00").encoding(Encoding::Utf16Le).text().unwrap().as_str(), "12\n");
    assert_eq!(fault(b"a\rb\r\nc\0").line(), Some(3));
    assert!(fault(b"PK\x03\x04....").to_string().contains("CSV"));
}

#[test]
fn a_line_end_may_straddle_two_blocks() {
    for shift in 0..4 {
        let saved = format!("{}\r\n\r\né\r{}\r\nz", "a".repeat(MIB - shift), "b".repeat(2 * MIB));
        assert!(read(saved.as_bytes()).as_str() == saved.replace("\r\n", "\n").replace('\r', "\n") + "\n");
    }
}

#[test]
fn gzip_members_are_joined_and_damage_is_reported() {
    assert_eq!(read(&[gzip(b"a\nb"), gzip(b"c\n")].concat()).as_str(), "a\nbc\n");
    let whole = gzip(&b"1 2\n".repeat(1000));
    for length in 2..whole.len() {
        assert!(fault(&whole[..length]).cause().contains("truncated"), "{length}");
    }
    let mut damaged = whole.clone();
    damaged[whole.len() - 6] ^= 1;
    assert!(fault(&damaged).cause().contains("damaged"));
}

#[test]
fn what_is_known_to_be_too_large_is_refused_before_it_is_read() {
    // Reading would stop at the zero byte, with another error.
    let large = [&b"a\n\0"[..], &vec![b'\n'; 6 * MIB]].concat();
    for bytes in [gzip(&large), large] {
        let fault = |limit: usize| Input::from_bytes("f", &bytes).max_bytes(limit as u64).text().unwrap_err();
        assert_eq!(fault(6 * MIB).cause(), "it holds more than the limit of 6 MiB");
        assert!(fault(6 * MIB + 3).cause().contains("zero byte"));
    }
}

#[test]
fn limits_stop_endless_input() {
    let error = Input::from_reader("f", io::repeat(b'\n')).max_bytes(2 << 20).text().unwrap_err();
    assert!(error.cause().contains("2 MiB"));
    let error = Input::from_bytes("f", &gzip(&[b'\n'; 5000])).max_bytes(4999).text().unwrap_err();
    assert!(error.cause().contains("4999 B"));
    let error = Input::from_reader("f", b"a\n".chain(io::repeat(b'x'))).max_line_bytes(3 * MIB).text().unwrap_err();
    assert_eq!(error.line(), Some(2));
    assert_eq!(Input::from_bytes("f", b"abc\r\nabcd\n").max_line_bytes(3).text().unwrap_err().line(), Some(2));
}

#[test]
fn errors_give_the_place_in_characters() {
    let error = GraphReader::new().read(Input::from_bytes("f.txt", "[[1, 2],\n[\"서울\", 3}]".as_bytes())).unwrap_err();
    assert_eq!(error.to_string(), "f.txt:2:9: '}' closes nothing here");
}

#[test]
fn files_are_named_in_errors_and_known_by_their_extension() {
    assert!(Input::open("no/such.txt").unwrap_err().to_string().starts_with("no/such.txt: "));
    assert!(Input::open(".").unwrap_err().cause().contains("folder"));
    let format = |name| GraphReader::new().read(Input::from_bytes(name, b"a b c\n")).unwrap().format();
    assert_eq!((format("a.b/Roads.SIF.gz"), format("a.sif/roads.gz")), (Format::Sif, Format::Edges));
}

#[test]
fn users_text_cannot_drive_a_terminal() {
    assert_eq!(quote("a\x1b[0m\u{202E}\n"), "'a\\u{1b}[0m\\u{202e}\\n'");
    assert_eq!(quote(&"가".repeat(50)), format!("'{}...'", "가".repeat(40)));
    assert_eq!(escape("C:\\서울"), "C:\\서울");
    assert!(Input::open("\x1b").unwrap_err().to_string().starts_with("\\u{1b}: "));
}
