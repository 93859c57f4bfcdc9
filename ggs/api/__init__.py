"""The public functions. They take and give plain Python values and gensim's `KeyedVectors`.

Keywords mean what the options of the same name mean on the command line, and a table is a list of dicts
with that command's columns. Messages go to the logger "ggs".
"""
