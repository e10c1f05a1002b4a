"""The command-line interface, the runner that it calls, and the ROS 2 node."""
