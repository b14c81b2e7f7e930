//! The words that a line may begin with. Those of every language are always understood.

use view::narrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Open,
    Flag,
    Chord,
    Numbers,
    More,
    Around,
    Row,
    Column,
    Show,
    ShowAll,
    Position,
    Status,
    Hint,
    Odds,
    Pause,
    Resume,
    Why,
    Review,
    Undo,
    Code,
    Next,
    Previous,
    New,
    Retry,
    Ordinary,
    Levels,
    Level,
    Records,
    Daily,
    Calendar,
    Learn,
    Lessons,
    Lesson,
    Drills,
    Drill,
    Mistakes,
    Start,
    Stop,
    Standings,
    Help,
    Quit,
}

/// The spellings of each verb. A verb that gives up a game, or its place in the records, has no
/// short form that could be typed by mistake.
const WORDS: &[(Verb, &[&str])] = &[
    (Verb::Open, &["open", "o", "翻开", "打开"]),
    (Verb::Flag, &["flag", "f", "插旗", "标记"]),
    (Verb::Chord, &["chord", "c", "双击"]),
    (Verb::Numbers, &["numbers", "n", "数字"]),
    (Verb::More, &["more", "m", "更多"]),
    (Verb::Around, &["around", "a", "周围"]),
    (Verb::Row, &["row", "r", "行"]),
    (Verb::Column, &["column", "col", "列"]),
    (Verb::Show, &["show", "棋盘"]),
    (Verb::ShowAll, &["show all", "显示全部", "全部显示"]),
    (Verb::Position, &["position", "局面"]),
    (Verb::Status, &["status", "s", "状态"]),
    (Verb::Hint, &["hint", "提示"]),
    (Verb::Odds, &["odds", "概率"]),
    (Verb::Pause, &["pause", "p", "暂停"]),
    (Verb::Resume, &["resume", "继续"]),
    (Verb::Why, &["why", "为什么", "原因"]),
    (Verb::Review, &["review", "复盘"]),
    (Verb::Undo, &["undo", "悔棋", "接着玩"]),
    (Verb::Code, &["code", "share", "分享码", "分享"]),
    (Verb::Next, &["next", "下一步", "下一题", "下一关"]),
    (Verb::Previous, &["previous", "上一步"]),
    (Verb::New, &["new", "新局"]),
    (Verb::Retry, &["retry", "重玩"]),
    (Verb::Ordinary, &["ordinary", "普通棋盘"]),
    (Verb::Levels, &["levels", "关卡", "关卡列表"]),
    (Verb::Level, &["level", "关卡"]),
    (Verb::Records, &["records", "纪录", "记录"]),
    (Verb::Daily, &["daily", "每日一局", "每日"]),
    (Verb::Calendar, &["calendar", "日历"]),
    (Verb::Learn, &["learn", "学习"]),
    (Verb::Lessons, &["lessons", "课程", "课程列表"]),
    (Verb::Lesson, &["lesson", "课程", "上课"]),
    (Verb::Drills, &["drills", "progress", "进度"]),
    (Verb::Drill, &["drill", "练习"]),
    (Verb::Mistakes, &["mistakes", "错题"]),
    (Verb::Start, &["start", "rematch", "开始", "再来一轮"]),
    (Verb::Stop, &["stop", "结束本轮", "结束"]),
    (Verb::Standings, &["standings", "排名"]),
    (Verb::Help, &["help", "h", "?", "帮助"]),
    (Verb::Quit, &["quit", "退出"]),
];

/// Returns each verb that `line` may begin with, and the rest of the line. The verb that leaves
/// least of the line comes first.
pub(super) fn readings(line: &str) -> Vec<(Verb, &str)> {
    let mut readings = Vec::new();
    for &(verb, words) in WORDS {
        readings.extend(words.iter().filter_map(|word| Some((verb, after(word, line)?))));
    }
    readings.sort_by_key(|(_, rest)| rest.len());
    readings
}

/// Returns the rest of `line` if it begins with `word`. No space need follow the word, but an
/// English one must not be the start of a longer one.
fn after<'a>(word: &str, line: &'a str) -> Option<&'a str> {
    let mut typed = line.chars();
    for letter in word.chars() {
        if narrow(typed.next()?).to_ascii_lowercase() != letter {
            return None;
        }
    }
    let rest = typed.as_str();
    if word.is_ascii() && rest.starts_with(|symbol| narrow(symbol).is_ascii_alphabetic()) {
        return None;
    }
    Some(rest.strip_prefix([':', '：']).unwrap_or(rest).trim())
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::words::{Language, Words, say};

    #[test]
    fn the_help_has_every_command_in_its_own_language_and_every_short_form() {
        for language in [Language::English, Language::Chinese] {
            let words = Words::new(language);
            let keys = [
                "talk-help",
                "talk-help-replay",
                "talk-help-race",
                "talk-no-board",
                "talk-help-learn",
                "talk-help-daily",
            ];
            let help = keys.map(|key| say!(words, key)).join("\n");
            let latin = Vec::from_iter(help.split(|symbol: char| !symbol.is_ascii_alphabetic()));
            // Whoever hears the help has found that command.
            for (verb, spellings) in WORDS.iter().filter(|(verb, _)| *verb != Verb::Help) {
                let (english, chinese): (Vec<&str>, Vec<&str>) =
                    spellings.iter().partition(|word| word.is_ascii());
                let is_listed = match language {
                    Language::Chinese => help.contains(chinese[0]),
                    _ => latin.join(" ").contains(&format!(" {} ", english[0])),
                };
                assert!(is_listed, "{verb:?} in {language:?}");
                for short in english[1..].iter().filter(|word| word.len() < english[0].len()) {
                    assert!(latin.contains(short), "{short} in {language:?}");
                }
            }
        }
    }
}
