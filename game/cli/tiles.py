"""Make tiles for your own kinds, solid objects and terrain, to place in Tiled."""

from argparse import ArgumentParser, Namespace

from game.cli.output import write_output
from game.problems import BadInputError, Problem
from game.shipped import MAPS


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="the Tiled file whose stat blocks they are")


def run(args: Namespace) -> int:
    from game.content.battles import load_library
    from game.content.catalogue import PACK_SUFFIXES, locate
    from game.content.findings import Findings
    from game.content.own_tiles import OWN_TILESET, empty_tileset, own_pieces, stock
    from game.content.painting import SQUARE
    from game.content.sources import Folder
    from game.content.tiled.documents import as_xml, open_document
    from game.drawing.pictures import encoded
    from game.drawing.unit_tiles import piece_tile

    path = locate(args.map)
    if path.is_relative_to(MAPS) or path.suffix.lower() in PACK_SUFFIXES:
        raise BadInputError(Problem(args.map, "", "this cannot be edited. Name a Tiled map of your own."))
    library, folder = load_library(path), Folder(path)
    if not (pieces := own_pieces(library)):
        advice = f"Add one, such as [kinds.ogre], to {path.with_suffix('.toml').name}."
        raise BadInputError(Problem(str(path), "", f"it has no stat blocks of your own. {advice}"))
    output, spot = folder.path(OWN_TILESET), Findings().at(folder.label(OWN_TILESET))
    tileset = open_document(folder, OWN_TILESET, "tileset", spot)[0] if output.exists() else empty_tileset()
    for piece in pieces:
        picture = piece_tile(piece, library, SQUARE)
        write_output(output.parent / stock(tileset, piece, spot), encoded(picture, ".png"))
    write_output(output, as_xml(tileset).encode())
    print(f"Wrote {output}, with: {', '.join(dict.fromkeys(piece.block.name for piece in pieces))}.")
    print("If Tiled does not show them, open the map again, or choose Map > Add External Tileset.")
    return 0
