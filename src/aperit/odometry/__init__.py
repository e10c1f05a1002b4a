"""Camera motion, its metric scale, and triangulated depth.

A motion is the (4, 4) transform of points from an earlier camera's frame to a later one's. A pose is (4, 4)
camera-to-world. Both are in metres. Inverse depth is in 1 / metres.
"""
