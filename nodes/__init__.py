"""The pack's nodes. They declare, convert and delegate; the maths is in `ccmdit_core`."""

from comfy_api.latest import ComfyExtension, io

from .bridge.editor import add_routes
from .bridge.folders import offer_example_picture
from .camera import EditTrajectory, TrajectoryBuilder
from .drive import FromOtherCameras, ToOtherCameras, ToTracks, ToWanCamera
from .files import ExportCamera, ImportCamera
from .loaders import LoadLora, LoadModel, LoadVae
from .measure import CameraFromVideo, CameraScore
from .motion import MotionFieldNode, MotionVaeEncode
from .prompt import OpenSoraPrompt
from .sampling import CcmDitConditioning, CcmDitSampler
from .warp import CameraGuide, CameraPreview


class CcmDitExtension(ComfyExtension):
    async def get_node_list(self) -> list[type[io.ComfyNode]]:
        add_routes()
        offer_example_picture()
        return [
            TrajectoryBuilder,
            EditTrajectory,
            ImportCamera,
            ExportCamera,
            MotionFieldNode,
            MotionVaeEncode,
            LoadModel,
            LoadVae,
            LoadLora,
            OpenSoraPrompt,
            CcmDitSampler,
            CcmDitConditioning,
            CameraPreview,
            CameraGuide,
            CameraFromVideo,
            CameraScore,
            ToWanCamera,
            ToTracks,
            ToOtherCameras,
            FromOtherCameras,
        ]
