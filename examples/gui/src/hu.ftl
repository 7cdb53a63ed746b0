gui-choose = Válassz játékot
gui-theme = Világos vagy sötét
gui-language = In English
gui-games = Minden játék
gui-play = Kezdés
gui-more = További beállítások
gui-rules = Szabályok
gui-house-rules-title = Házi szabályok
gui-clock = Óra
gui-seat = { $number }. hely
gui-occupant =
    { $name ->
        [human] Ember
        [beginner] Kezdő gép
        [casual] Amatőr gép
        [strong] Erős gép
        [expert] Mester gép
       *[other] { $name }
    }
gui-undo = Visszavonás
gui-hint = Tipp
gui-play-again = Új játék
