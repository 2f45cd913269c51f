"""What Windows shows under an executable's Properties. PyInstaller's module needs Windows."""

from PyInstaller.utils.win32 import versioninfo as info

from bundle.project import COPYRIGHT, NAME, VERSION, VERSION_NUMBERS

ENGLISH, UNICODE = 0x0409, 0x04B0


def version_details(program: str) -> info.VSVersionInfo:
    texts = {
        "FileDescription": program,  # The name in Task Manager and under "Open with".
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = info.StringTable(
        f"{ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*pair) for pair in texts.items()]
    )
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=VERSION_NUMBERS, prodvers=VERSION_NUMBERS),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [ENGLISH, UNICODE])]),
        ],
    )
