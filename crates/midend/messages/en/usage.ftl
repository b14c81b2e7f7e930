### This file has no messages, because the English of `--help` is in the comments on the arguments in
### crates/cli, and the parser words its own complaints. zh/usage.ftl shows how to translate both.
