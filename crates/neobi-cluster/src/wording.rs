//! Sends a [`Message`] between processes as its text in every language, since the members' users may differ in theirs.

use neobi_words::{Lang, Message};
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(message: &Message, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(Lang::all().map(|lang| (lang.code(), message.get(lang))))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Message, D::Error> {
    let texts = Vec::<(String, String)>::deserialize(deserializer)?;
    Ok(Message::worded(texts.into_iter().filter_map(|(code, text)| Some((code.parse().ok()?, text)))))
}

#[cfg(test)]
mod tests {
    use neobi::puzzle::Slide;
    use neobi_words::{Lang, say};

    use crate::job::{Fault, member_name};
    use crate::pipe;

    #[test]
    fn a_fault_arrives_in_every_language() {
        let why = Slide::new(9, 9).unwrap_err().sentence();
        let sent = say!("cluster-fault-of-member", member = member_name(1, &[]), why);
        let mut line = Vec::new();
        pipe::send(&mut line, &Fault::Failed(sent.clone())).unwrap();
        let Fault::Failed(received) = pipe::receive(&mut &line[..]).unwrap() else { panic!("another fault") };
        assert!(Lang::all().all(|lang| received.get(lang) == sent.get(lang)));
        assert!(received.get("ko".parse().unwrap()).starts_with("1번 멤버: 슬라이딩 퍼즐"));
    }
}
