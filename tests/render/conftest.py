import pytest
from viewkit import gl_frame, numpy_frame


@pytest.fixture(params=["numpy", "gl"])
def draw(request):
    """Gives a world's frame from each sampler in turn."""
    if request.param == "numpy":
        return numpy_frame
    window = request.getfixturevalue("window")
    return lambda subject, size=(320, 180): gl_frame(window, subject, size)
