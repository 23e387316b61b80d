//! Known wrong solutions, by which a user's program is diagnosed.

use neobi_words::Message;

use super::Problem;

type Model<P, T> = Box<dyn Fn(&P) -> T + Send + Sync>;

/// A wrong variant of a solution for inputs of type `P`, with what to tell its author.
pub struct Mistake<P: ?Sized> {
    name: String,
    advice: Message,
    output: Model<P, Option<String>>,
    trigger: Option<Model<P, bool>>,
}

impl<P: ?Sized + 'static> Mistake<P> {
    /// A mistake that makes a program print what `output` gives; `None` stands for a crash.
    pub(crate) fn new(
        name: impl Into<String>,
        advice: Message,
        output: impl Fn(&P) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), advice, output: Box::new(output), trigger: None }
    }

    /// Also recognises the mistake by *when* a program fails: on inputs that meet `trigger`, and on no others.
    ///
    /// This is for mistakes whose wrong output depends on the language, such as an index out of bounds.
    pub(crate) fn or_failing_when(mut self, trigger: impl Fn(&P) -> bool + Send + Sync + 'static) -> Self {
        self.trigger = Some(Box::new(trigger));
        self
    }

    /// A mistake that makes a program fail, in any way, on the inputs that meet `trigger`. On others it is `right`.
    pub(crate) fn failing_when(
        name: &str,
        advice: Message,
        trigger: impl Fn(&P) -> bool + Copy + Send + Sync + 'static,
        right: impl Fn(&P) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, advice, move |input| if trigger(input) { None } else { right(input) }).or_failing_when(trigger)
    }

    /// As [`failing_when`](Self::failing_when), for a type that knows its right output.
    pub(crate) fn only_when(
        name: &str,
        advice: Message,
        trigger: impl Fn(&P) -> bool + Copy + Send + Sync + 'static,
    ) -> Self
    where
        P: Problem,
    {
        Self::failing_when(name, advice, trigger, P::output)
    }

    /// The same mistake, for a type that holds a `P`.
    fn within<Q: ?Sized + 'static>(self, part: fn(&Q) -> &P) -> Mistake<Q> {
        let Self { name, advice, output, trigger } = self;
        let mistake = Mistake::new(name, advice, move |whole| output(part(whole)));
        match trigger {
            Some(trigger) => mistake.or_failing_when(move |whole| trigger(part(whole))),
            None => mistake,
        }
    }

    /// A short name, unique within the problem.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What is wrong, and the fix.
    pub fn advice(&self) -> &Message {
        &self.advice
    }

    /// What a program with this mistake prints, or `None` if it crashes.
    pub fn output(&self, input: &P) -> Option<String> {
        (self.output)(input)
    }

    /// Whether `input` triggers the mistake, if it can be recognised that way.
    pub(crate) fn triggered_by(&self, input: &P) -> Option<bool> {
        self.trigger.as_ref().map(|trigger| trigger(input))
    }
}

/// The same mistakes, for a type that holds a `P`.
pub(crate) fn lift<P: 'static, Q: 'static>(mistakes: Vec<Mistake<P>>, part: fn(&Q) -> &P) -> Vec<Mistake<Q>> {
    mistakes.into_iter().map(|mistake| mistake.within(part)).collect()
}
