//! The command line's own messages.

use super::Words;

impl Words {
    /// Returns the message `cli-NAME` of the catalogue, with its `blanks` filled.
    pub fn command_line(&self, name: &str, blanks: &[(&str, &str)]) -> String {
        let blanks = blanks.iter().map(|&(blank, text)| (blank, text.into()));
        self.say(&format!("cli-{name}"), blanks.collect())
    }

    /// Looks up `item` in a `table` of `usage.ftl`. Returns `None` where the argument parser's own
    /// English is to stand.
    pub fn usage(&self, table: &str, item: &str, blanks: &[(&str, &str)]) -> Option<String> {
        if !self.has_message(&format!("cli-{table}")) {
            return None;
        }
        let text = self.command_line(table, &[blanks, &[("item", item)]].concat());
        (!text.is_empty()).then_some(text)
    }
}
