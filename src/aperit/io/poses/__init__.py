"""Camera poses from a file or from the recording's own odometry. A pose is (4, 4) camera-to-world, in metres."""
