"""A function a command, with all of its checks. The command line and the library both call these.

Keywords are the command's options, and None means that one was not given. Where the library has a value in
memory, such as vectors or a list of words, a job takes either that or a file's name. Likewise `output` is a
file's name, None for standard output, or a function that is handed the result.
"""
