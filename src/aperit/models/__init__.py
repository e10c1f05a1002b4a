"""One package for each model family, and the code that they share. `registry` lists the families."""
