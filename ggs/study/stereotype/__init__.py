"""How strongly a role's lean follows its share of women in the corpus, and what each condition leaves of it.

`leans` scores the roles in one run, `slopes` has the statistics, `results` sums up the runs, and `answer`
puts that into words.
"""
