from tests.e2e.screen import bare_x_server, eventually, window_manager


def test_a_kiosk_that_starts_before_the_window_manager_is_fullscreen_and_focused(tmp_path):
    with (
        bare_x_server(["Xvfb", "-screen", "0", "800x480x24"]) as screen,
        screen.game(tmp_path, "--kiosk") as game,
    ):
        eventually(screen.cards, "the cards")
        with window_manager(screen):
            eventually(
                lambda: "X=0\nY=0\nWIDTH=800\nHEIGHT=480" in geometry(screen),
                "a focused window with no frame",
            )
            screen.xdo("key", "ctrl+shift+q")
            assert game.wait(30) == 0


def geometry(screen):
    return screen.xdo("getactivewindow", "getwindowgeometry", "--shell")
