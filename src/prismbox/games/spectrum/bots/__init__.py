"""The easy, medium and expert bots (`levels`), and the code that they decide with."""
