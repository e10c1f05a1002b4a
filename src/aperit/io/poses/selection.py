"""Selection of the poses for a recording's frames."""

from pathlib import Path

from aperit.common.errors import InputError, add_error_context
from aperit.io.options import PoseOptions
from aperit.io.poses.files import load_file_poses
from aperit.io.poses.validation import check_poses
from aperit.io.source import PoseProvider, Source


def add_poses(source: Source, options: PoseOptions) -> None:
    """Faults in poses that the user named are errors. The recording's own are only left out, with a notice."""
    if options.odom_topic and not source.has_topics:
        raise InputError("--odom-topic goes only with a bag. Leave it out.")
    if options.use_poses is False:
        return
    try:
        poses = _find_poses(source, options)
        if poses and not source.rig.trusted:
            with add_error_context(poses.origin):
                check_poses(poses.attach_to(source.iter_entries()), source.camera, source.fps)
    except InputError as error:
        if options.is_explicit:
            raise
        source.add_notice("No poses", str(error).removesuffix("."))
        return
    if poses:
        source.set_poses(poses)
    elif options.is_explicit:
        raise InputError("the recording has no poses of its own. Give a file of them with --poses.")


def _find_poses(source: Source, options: PoseOptions) -> PoseProvider | None:
    if options.poses and source.live:
        raise InputError("--poses does not go with a live camera. Leave it out.")
    frame = options.poses_frame
    if options.poses is None:
        return source.find_poses(options)
    poses = load_file_poses(Path(options.poses), source)
    return poses.convert_to_camera(source.get_transform_to_camera(frame)) if frame else poses
