"""The files of a bag, read as serialised messages: ROS 1, MCAP and SQLite."""
