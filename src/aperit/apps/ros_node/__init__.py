"""The live ROS 2 node. Only the module `ros` needs ROS: the others take and return serialised messages."""
