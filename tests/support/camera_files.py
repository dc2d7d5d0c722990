"""One move, written out in each format that is read."""

import json

import numpy as np
from scipy.spatial.transform import Rotation

from ccmdit_core.camera.trajectory import rigid

# In every file below, the second camera is 2 units to the right of the first and has panned right 90°.
STEP = rigid(Rotation.from_euler("Y", [[90]], degrees=True).as_matrix(), np.array([[2.0, 0, 0]]))[0]
HALF = 0.5**0.5
GL_STEP = [[0, 0, -1, 2], [0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1]]
EYE = np.eye(4).tolist()
FILES = {
    "realestate10k": "url\n0 .5 .8 .5 .5 0 0 1 0 0 0 0 1 0 0 0 0 1 0\n0 .5 .8 .5 .5 0 0 0 0 -1 0 0 1 0 0 1 0 0 -2\n",
    "tum": f"# poses\n10.0 0 0 0 0 0 0 1\n10.5 2 0 0 0 {HALF} 0 {HALF}\n",
    "chan": "1001 0 0 0 0 0 0 30\n1002 2 0 0 0 -90 0 30\n",
    "motionctrl": json.dumps([[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0], [0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, -2]], indent=1),
    "recammaster": json.dumps(
        {
            "frame10": {"cam01": "[0 1 0 0] [-1 0 0 0] [0 0 1 0] [50 200 0 1] "},
            "frame0": {"cam01": "[1 0 0 0] [-0 1 0 0] [0 0 1 0] [50 0 0 1] "},
        }
    ),
    "nerfstudio": json.dumps(
        {
            "render_width": 1920,
            "render_height": 1080,
            "camera_path": [{"camera_to_world": m, "fov": 40} for m in (EYE, GL_STEP)],
        }
    ),
    "transforms": json.dumps(
        {
            "camera_angle_x": 0.7,
            "frames": [{"file_path": f"r_{n}", "transform_matrix": m} for n, m in ((10, GL_STEP), (2, EYE))],
        }
    ),
    "colmap": f"# Image list\n7 {HALF} 0 {-HALF} 0 0 0 -2 1 b 10.jpg\n\n9 1 0 0 0 0 0 0 1 b 9.jpg\n3.5 4.5 -1 6 7 12\n",
}
COLMAP_CAMERAS = "# Camera list\n1 SIMPLE_RADIAL 800 600 400 400 300 0.01\n"
