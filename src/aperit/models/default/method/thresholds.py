"""The default method's thresholds, each with its unit and reason.

Compiled loops keep the values that they were cached with: delete __pycache__ after a change.
"""

from aperit.odometry import visual

# Surfaces, as ratios of depth
SAME_SURFACE = 1.15  # between adjacent cells: more is an edge, not a slope
HIDDEN = 0.9  # of inverse depth: an earlier point this far behind the fresh ones around it is out of sight
BORNE_OUT = 0.05  # an old point this close to the range of the fresh ones still holds

# Changes of colour, summed over three channels of 0 to 255
POINT_COLOUR_CHANGE = 100  # past this, an earlier point no longer lies on what is seen there
PAST_COLOUR_CHANGE = 140.0  # at this, nothing is taken from the last frame
POLE_COLOUR_CHANGE = 40  # within this, a pixel between two returns is on the same thin thing
EDGE_COLOUR_CHANGE = 150  # this halves a cell's weight in a pixel at an edge

# Memory
TRUSTED_AGE = 4  # frames: an older point counts only where fresh ones bear it out, so a corrupt sweep soon goes
OLDEST_AGE = 12  # frames: by then tracking has drifted by a cell
LAST_SWEEP_LASTS = 0.3  # seconds, if that is more than TRUSTED_AGE: it serves a camera much faster than its LiDAR
MOVER_TOLERANCE = 0.25  # metres between a point on a person or vehicle and a fresh one, if it has stood still
NEAREST_RECALLED = 0.05  # metres: a nearer point is passing through the camera
MOST_POINTS_A_SWEEP = 24_000  # more would cost time, and add little
MOST_POINTS_RECALLED = 50_000  # likewise, of all sweeps
PAST_SHARE = 0.85  # the last frame's largest, so that errors fade
MOVER_PAST_SHARE = 0.3  # less on people and vehicles, whose motion is unknown
PAST_DEPTH_CHANGE = 0.45  # a log ratio at which nothing is taken from the last frame

# Triangulated points
BEND = 0.7  # of their gaps from the camera's depth, with no odometry: both err
MOST_SPREAD = visual.MAX_POINT_SIGMA
MOVER_SURPRISE = visual.MAX_DYNAMIC_OFFSET
MOVER_RIM = visual.DYNAMIC_MARGIN
MOVER_LEEWAY = 0.1  # how much nearer than the camera has them the corners around may put them; never farther
PARKED_REACH = 8  # cells of such a thing around a corner that shows it to stand still
MOVER_CONFIDENCE = 0.25  # of their depth, at most
SENSOR_REACH = 6  # cells: a triangulated point this close to a measured one adds nothing
SHARED_ERROR = 0.02  # what all of a frame's corners are off by together, from the lens, the shutter and the poses

# Confidence
GROUND_SPREAD = 1.7  # times the spread of other things' scale: it has no size, and follows the camera's height
UNSEEN_SPREAD = 1.8  # times the spread that the image network states, which it learnt on frames that it knows well

# Sky
GROUND_ABOVE = 3  # cells of ground in its column, below which what looks like sky is a reflection
SKY_COLOUR_WEIGHT = 2.0  # on its outline, the score that a cell loses for each unit of log change from a pixel's colour
SKY_COLOUR_NOISE = 20  # added to that change: smaller ones say little
OUTLINE_ODDS = 0.35  # log odds for each unit of score there: a pixel is far less sure than its cell

# Edges
LEAST_WEIGHT = 0.05  # at an edge, a cell's weight is this plus its confidence squared
SURE = 0.8  # the confidence from which a cell's depth stands alone
REFINED_SHARE = 0.04  # of the cells: with 64 beams these hold most of the error, and the time stays fixed
RETURN_RANGE = 0.1  # of the depth: a return this close lies on the surface, and one beyond on another
RETURN_PULLS = 0.35, 0.65, 0.9, 0.65, 0.35  # the parts of its gap that it closes, in the rows of pixels around it
BEAM_GAP = 0.05  # radians between two returns of one beam, if some between were lost
MOST_BEHIND = 0.5  # of an unsure depth: returns farther behind it are seen past a nearer thing
POLE_GAP = 0.012  # radians between two returns on one pole: a little more than between the beams of a dense LiDAR
OBSTACLE_CONFIDENCE = 0.5  # of a LiDAR return that is nearer than the model's depth: a thin thing, or dust

# The rules of `solid` and `holes`, in cells of the image network's grid
AGREEMENT = 1.25  # the largest ratio of depths between neighbouring points on one surface
WIDEST_GAP = 56  # cells from one point of a surface to the next: about 9 degrees
NARROW_GAP = 10  # cells: too little room for sky among returns of any depths
RGBD_RANGE = 10.0  # metres: smooth depth within this is no false stereo match
PLANE_RANGE = 80.0  # metres: a farther plane in the sky is one
PLANE_TOLERANCE = 0.015  # of the depth: about a stereo matcher's noise
SMALLEST_PLANE = 150  # cells: fewer are flat by chance
MOSTLY = 0.6  # a region of sky with this share of solid cells is solid all over
CLOSE_RANGE = 6.0  # metres: a dense sensor that sees most things within this is indoors
STEP_COST = 0.5  # what a path through a hole pays for each cell, in changes of colour
COLOUR_NOISE = 8  # the change that it crosses for nothing
