## The command line's help, and its parser's complaints.
## Their English is the parser's own, and the comments on the arguments in crates/cli.

cli-help-phrase = { $english }
cli-help-command = { $english }
cli-help-argument = { $english }
cli-help-value = { $english }
cli-help-environment = { $english }
cli-mistake = { $english }
cli-wanted = { $english }

cli-help-default = [default: { $value }]
cli-help-values = [possible values: { $values }]
cli-help-explained-value = { $value } ({ $meaning })
cli-comma = { ", " }
cli-error = error: { $problem }
cli-did-you-mean = Did you mean { $meant }?
cli-try-help = For more information, try '--help'.
