### This file has no messages, because an error's English is the `Display` of its type.
### Other languages translate those here: zh/errors.ftl has every key.
