### The frame of the help, and errors in the command line.

## These are clap's own words, exactly. Another language's take their place in its output.

arguments-usage = Usage:
arguments-commands = Commands:
arguments-arguments = Arguments:
arguments-options = Options:
arguments-help-command = Print this message or the help of the given subcommand(s)
arguments-help = Print help
arguments-version = Print version
arguments-default = { "[" }default:
arguments-values = { "[" }possible values:
arguments-alias = { "[" }alias:

## Errors

arguments-no-value = a value is required for '{ $flag }' but none was supplied
arguments-bad-value = invalid value '{ $value }' for '{ $flag }'
arguments-unknown = unexpected argument '{ $flag }' found
arguments-unknown-command = unrecognized subcommand '{ $name }'
arguments-no-command = '{ $name }' requires a subcommand: { $choices }
arguments-missing = these required arguments were not provided: { $flags }
arguments-twice = the argument '{ $flag }' cannot be used multiple times
arguments-conflict = the argument '{ $flag }' cannot be used with { $others }
arguments-not-unicode = an argument is not valid UTF-8
arguments-wrong = the arguments do not fit this command
arguments-similar = Did you mean { $similar }?
arguments-try-help = For more information, try '--help'.

## What a flag takes

arguments-expected-number = expected a number, 0 or more
arguments-expected-whole = expected a whole number, 0 or more
arguments-expected-range = expected a whole number from { $least } to { $most }
arguments-expected-seconds = expected seconds, as in 10 or 0.5
arguments-expected-size = expected a size, as in 512M or 4G
arguments-expected-real = expected a number
arguments-expected-integer = expected a whole number
arguments-expected-ends = expected two ends, as in 0..100000
arguments-expected-second = expected 1 second or more
arguments-expected-result-file = the name must end in .csv, .tsv, .json or .npy
arguments-expected-picture-file = the name must end in .png, .svg, .gif or .html
arguments-expected-index-file = an index is written to a file and is not compressed; name one such as roads.neobi
arguments-no-folder = its folder does not exist
arguments-is-folder = that is a folder
