"""A photo becomes games with real keys, from the file dialog to Import."""

from tests.desktop.x_server import eventually
from tests.ui.photos.reviewer import AVERY, BLAKE, blotted


def test_a_photo_is_reviewed_and_imported_without_the_mouse(program, tmp_path):
    (path := tmp_path / "lane.jpg").write_bytes(blotted())
    program.type("<ctrl+i>").wait_for_dialog().type(f"{path}<Return>")
    program.wait_until(lambda state: state.modal == state.active == "PhotoDialog")
    assert eventually(lambda: program.state.dialog_focus == "NameEdit", 200)
    program.type("Blake<Return>X<ctrl+z>7/45")
    assert program.book() == []
    program.type("<Return>").wait_for_dialog(False)
    program.assert_book([("Avery", AVERY), ("Blake", BLAKE)])
    program.type("<ctrl+1>X").wait_until(lambda state: state.marks == ["X"])
