"""A player's collection: the hosts beaten and the charms found, with outlines of the rest."""

from functools import partial

from game.language import _
from game.modes.arcade import keeping
from game.modes.arcade.keeping import Found
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.route import HOSTS
from game.modes.arcade.screens import art
from game.modes.arcade.screens.place import Place, PlacePage, lay_postcard
from game.players.characters import Expression, character
from game.screens.context import Context
from game.ui.buttons import Tile, chosen_if
from game.ui.containers import Column, Container, Padded, Panel, Row, Scroll, Tiles
from game.ui.forms import Options
from game.ui.scales import BIG_BUTTON, BODY, BUTTON, HAIR, LABEL, PAD, TIGHT
from game.ui.widgets import ACCENT, CENTRE, Drawing, Text, Widget


class CollectionPage(PlacePage):
    def __init__(self, context: Context, player: str, place: Place) -> None:
        super().__init__(context)
        self.place = place
        self._found = {kind: keeping.found(context, player, kind) for kind in Found}
        self._kind = Found.CHARM
        self._chosen = {Found.CHARM: next(iter(CHARMS)), Found.HOST: next(iter(HOSTS))}

    def content(self) -> Widget:
        charms, hosts = self._found[Found.CHARM] & set(CHARMS), self._found[Found.HOST]
        names = {
            Found.CHARM: f"{_('Charms')} {len(charms)} / {len(CHARMS)}",
            Found.HOST: f"{_('Hosts')} {len(hosts)} / {len(HOSTS)}",
        }
        if self._kind is Found.CHARM:
            tiles = Tiles(list(CHARMS), self._charm, tile_width=BIG_BUTTON + PAD, gap=TIGHT, grow=1)
        else:
            tiles = Tiles(list(HOSTS), self._host, tile_width=190, grow=1)
        title, text = self._about(self._kind, self._chosen[self._kind])
        about = Column(Text(title, LABEL, ACCENT, CENTRE), Text(text, BODY, align=CENTRE), gap=0)
        return self.titled(
            _("Collection"),
            Options("kind", names, self._kind, partial(setattr, self, "_kind")),
            Scroll(tiles),
            Panel(about, (PAD, TIGHT)),
        )

    def _about(self, kind: Found, name: str) -> tuple[str, str]:
        """What something is, or how it is found."""
        has_it = name in self._found[kind]
        if kind is Found.HOST:
            earned = _("Beaten! Choose their table in Settings, for any game.")
            prize = _("Win their duel to earn their table and two charms.")
            return character(name).name, earned if has_it else prize
        if has_it:
            return CHARMS[name].words()
        host = next((host.id for host in HOSTS.values() if name in host.charms), None)
        if host and host not in self._found[Found.HOST]:
            return _("Not found yet"), _("Beat {name} to open it.").format(
                name=character(host).name
            )
        return _("Not found yet"), _("Take it when it turns up in a run.")

    def _tile(self, kind: Found, name: str, face: Widget) -> Widget:
        choose = partial(self._chosen.__setitem__, kind, name)
        number = list(CHARMS if kind is Found.CHARM else HOSTS).index(name) + 1
        spoken = f"{number}. {': '.join(self._about(kind, name))}"
        return Tile(face, spoken, choose, (kind, name), chosen_if(name == self._chosen[kind]), HAIR)

    def _charm(self, name: str) -> Widget:
        shown = art.charm if name in self._found[Found.CHARM] else art.unknown_charm
        return self._tile(Found.CHARM, name, Row(shown(name, BUTTON + TIGHT)))

    def _host(self, name: str) -> Widget:
        if name in self._found[Found.HOST]:
            face = Padded(Drawing(art.lay_host, name, Expression.PLEASED), PAD)
            picture = Container(Drawing(lay_postcard, name), face, height=110)
        else:
            picture = Padded(Drawing(art.lay_unknown_host, name), PAD, height=110)
        return self._tile(Found.HOST, name, picture)
