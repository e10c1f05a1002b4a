"""The method of Atapour-Abarghouei and Breckon (2019): recurrent depth and labels."""
