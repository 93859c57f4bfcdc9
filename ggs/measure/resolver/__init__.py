"""A small neural coreference resolver after Lee et al. (2017). `network.train_resolver` is the way in.

thinc gives the optimiser. The layers are written out, since thinc's own LSTM does not give the gradient of
what it computes, and since its layers draw from the global random state.
"""
