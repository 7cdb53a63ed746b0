### The sentences of checkers, in Hungarian. A language model wrote them.

checkers-title = Angol dáma
checkers-about =
    Üsd le vagy szorítsd be az ellenfél összes bábuját. A játék a sötét mezőkön folyik, és Sötét kezd.

    A gyalog átlósan egy mezőt lép előre, és úgy üt, hogy előrefelé átugorja az ellenfél bábuját. Az ütés kötelező, és a bábu addig ugrik tovább, amíg tud. Az utolsó sorra érő gyalogból dáma lesz, amely hátrafelé is léphet és üthet.

    Kattints egy bábura, majd sorban azokra a mezőkre, ahová érkezik.

## Options

checkers-option-forced-capture = Ütéskényszer
checkers-option-forced-capture-help = Kötelező-e ütnie annak, aki tud. A megkezdett ütéssorozatot mindig be kell fejezni.
checkers-option-auto-draws = Automatikus döntetlen
checkers-option-auto-draws-help = Döntetlen-e a háromszori állásismétlés, és az ütés és gyaloglépés nélküli 40 lépéspár.

## Endings and refusals

checkers-ending-forty-moves = Mindkét fél 40 lépést tett ütés és gyaloglépés nélkül.
checkers-refused-backward = Csak előre léphet és üthet { SQUARE($square) } mezőn álló gyalog.
checkers-refused-nothing-to-jump = Nincs ellenséges bábu { SQUARE($square) } mezőn, amelyet átugorhatnál.
checkers-refused-crowning-ends-move = A gyalogból dáma lesz { SQUARE($square) } mezőn, és ezzel a lépés véget ér.

## The terminal

checkers-terminal-about = Üsd le vagy szorítsd be az ellenfél összes bábuját. A b sötét, a w világos gyalog, a B és a W dáma. A mezők száma a tábla mellett áll.
checkers-terminal-moves =
    11-15  lépés a 11. mezőről a 15. mezőre
    9x18, 9x18x27  egy ütés, vagy ütéssorozat
