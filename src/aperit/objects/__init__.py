"""Objects that move independently of the camera. Points and translations are in metres, in the camera's frame."""
