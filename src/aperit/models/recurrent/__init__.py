"""The recurrent models of Atapour-Abarghouei and Breckon (2019)."""
