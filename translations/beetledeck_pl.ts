<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL" sourcelanguage="en_US">
<context>
    <name>AlertMonitor</name>
    <message>
        <source>No link to %1, still trying: %2</source>
        <translation>Brak łącza z %1, próby trwają: %2</translation>
    </message>
    <message>
        <source>The server is silent</source>
        <translation>Serwer milczy</translation>
    </message>
    <message>
        <source>Another program on this computer plays here as %1. The two share the call limit, and may undo each other&apos;s orders</source>
        <translation>Inny program na tym komputerze gra tu jako %1. Oba dzielą limit wywołań i mogą niweczyć nawzajem swoje rozkazy</translation>
    </message>
    <message>
        <source>The server&apos;s call limit was hit: another program uses this login, or the limit is lower than the profile&apos;s</source>
        <translation>Przekroczono limit wywołań serwera: inny program używa tego loginu albo limit jest niższy niż w profilu</translation>
    </message>
    <message>
        <source>The server at %1 does not know %2. Is that the port of another task?</source>
        <translation>Serwer %1 nie zna polecenia %2. Czy to port innego zadania?</translation>
    </message>
    <message numerus="yes">
        <source>No points for %n turn(s)</source>
        <translation>
            <numerusform>Bez punktów przez %n turę</numerusform>
            <numerusform>Bez punktów przez %n tury</numerusform>
            <numerusform>Bez punktów przez %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot drives</source>
        <translation>Steruje bot</translation>
    </message>
    <message>
        <source>The bot is quiet, so the pilot has taken over</source>
        <translation>Bot milczy, więc grę przejął pilot</translation>
    </message>
    <message>
        <source>Turns last %1 s, not the profile&apos;s %2 s</source>
        <translation>Tury trwają %1 s, a nie %2 s, jak podaje profil</translation>
    </message>
</context>
<context>
    <name>BotReview</name>
    <message numerus="yes">
        <source>That was so in %L1 of %Ln turn(s), which earned %L2 a turn against %L3 in the others.</source>
        <translation>
            <numerusform>Było tak w %L1 z %Ln tury; zysk na turę wyniósł w nich %L2 wobec %L3 w pozostałych.</numerusform>
            <numerusform>Było tak w %L1 z %Ln tur; zysk na turę wyniósł w nich %L2 wobec %L3 w pozostałych.</numerusform>
            <numerusform>Było tak w %L1 z %Ln tur; zysk na turę wyniósł w nich %L2 wobec %L3 w pozostałych.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bot gave no order.</source>
        <translation>Twój bot nie wydał rozkazu.</translation>
    </message>
    <message>
        <source>The server refused “%1”: %2.</source>
        <translation>Serwer odrzucił „%1”: %2.</translation>
    </message>
    <message>
        <source>Your bot ordered “%1”.</source>
        <translation>Twój bot wydał rozkaz „%1”.</translation>
    </message>
    <message numerus="yes">
        <source>Your bot gave %Ln order(s), such as “%1”.</source>
        <translation>
            <numerusform>Twój bot wydał %Ln rozkaz, np. „%1”.</numerusform>
            <numerusform>Twój bot wydał %Ln rozkazy, np. „%1”.</numerusform>
            <numerusform>Twój bot wydał %Ln rozkazów, np. „%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From turn %L1 the pilot expected %L2 in %Ln turn(s) of “%4”, and your bot earned %L3.</source>
        <translation>
            <numerusform>Od tury %L1 pilot oczekiwał %L2 w %Ln turę z planu „%4”, a twój bot zdobył %L3.</numerusform>
            <numerusform>Od tury %L1 pilot oczekiwał %L2 w %Ln tury z planu „%4”, a twój bot zdobył %L3.</numerusform>
            <numerusform>Od tury %L1 pilot oczekiwał %L2 w %Ln tur z planu „%4”, a twój bot zdobył %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>It never sent %1.</source>
        <translation>Ani razu nie wysłał %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your bot crashed, and did not play for %Ln turn(s).</source>
        <translation>
            <numerusform>Twój bot uległ awarii i nie grał przez %Ln turę.</numerusform>
            <numerusform>Twój bot uległ awarii i nie grał przez %Ln tury.</numerusform>
            <numerusform>Twój bot uległ awarii i nie grał przez %Ln tur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server accepted no order.</source>
        <translation>Serwer nie przyjął żadnego rozkazu.</translation>
    </message>
</context>
<context>
    <name>PilotSupervisor</name>
    <message>
        <source>The pilot overran its deadline, so the turn went without it</source>
        <translation>Pilot nie zdążył, więc tura minęła bez niego</translation>
    </message>
    <message>
        <source>The pilot was stuck, and a new one has taken its place</source>
        <translation>Pilot się zawiesił i zastąpił go nowy</translation>
    </message>
    <message>
        <source>The pilot failed: %1</source>
        <translation>Błąd pilota: %1</translation>
    </message>
</context>
<context>
    <name>ProfileSaver</name>
    <message>
        <source>Your change is not saved, and the profile is left as it is. %1</source>
        <translation>Zmiana nie została zapisana, a profil pozostał bez zmian. %1</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 Zobacz --help.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Użycie: %1</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Przykłady:</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 musi być liczbą całkowitą od %2 do %3, a nie %4</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4</source>
        <translation>%1 musi być liczbą od %2 do %3, a nie %4</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &apos;%2&apos;</source>
        <translation>--%1 przyjmuje NAZWA=WARTOŚĆ, a nie „%2”</translation>
    </message>
    <message>
        <source>Who is measured; may be repeated (default: pilot)</source>
        <translation>Kogo mierzyć; można powtarzać (domyślnie: pilot)</translation>
    </message>
    <message>
        <source>Put the entrants in one match, head to head</source>
        <translation>Wystaw uczestników w jednym meczu, przeciw sobie</translation>
    </message>
    <message>
        <source>The other teams in each match (default: 7)</source>
        <translation>Pozostałe drużyny w każdym meczu (domyślnie: 7)</translation>
    </message>
    <message>
        <source>Who plays them, in turn; may be repeated</source>
        <translation>Kto nimi gra, po kolei; można powtarzać</translation>
    </message>
    <message>
        <source>The worlds&apos; seeds, or a single one (default: 1-10)</source>
        <translation>Ziarna światów albo jedno ziarno (domyślnie: 1-10)</translation>
    </message>
    <message>
        <source>The length of a match (default: 1000)</source>
        <translation>Długość meczu (domyślnie: 1000)</translation>
    </message>
    <message>
        <source>Every team&apos;s calls a turn (default: the server&apos;s)</source>
        <translation>Wywołania każdej drużyny na turę (domyślnie: jak na serwerze)</translation>
    </message>
    <message>
        <source>Play a world with each value; may be repeated</source>
        <translation>Rozegraj świat z każdą z wartości; można powtarzać</translation>
    </message>
    <message>
        <source>Pictures for the puzzles (default: painted scenes)</source>
        <translation>Obrazy do układanek (domyślnie: malowane sceny)</translation>
    </message>
    <message>
        <source>Matches to play at once (default: one a core)</source>
        <translation>Liczba meczów naraz (domyślnie: jeden na rdzeń)</translation>
    </message>
    <message>
        <source>Print a line of JSON a match, instead of the tables</source>
        <translation>Zamiast tabel wypisz wiersz JSON na mecz</translation>
    </message>
    <message>
        <source>Play nothing: sum up lines saved from --json; may be repeated</source>
        <translation>Nie graj: podsumuj wiersze zapisane z --json; można powtarzać</translation>
    </message>
    <message>
        <source>A PLAYER is pilot, pilot:NAME=VALUE,NAME=VALUE or a sparring rival:</source>
        <translation>PLAYER to pilot, pilot:NAZWA=WARTOŚĆ,NAZWA=WARTOŚĆ albo sparingpartner:</translation>
    </message>
    <message>
        <source>Settings of a %1 world:</source>
        <translation>Ustawienia świata zadania %1:</translation>
    </message>
    <message>
        <source>Parameters of the %1 pilot:</source>
        <translation>Parametry pilota zadania %1:</translation>
    </message>
    <message>
        <source>--seeds takes a seed or a rising range of up to %1, such as 1-20, not &apos;%2&apos;</source>
        <translation>--seeds przyjmuje ziarno albo rosnący zakres najwyżej %1 ziaren, np. 1-20, a nie „%2”</translation>
    </message>
    <message>
        <source>Name one server, such as A1. See --help.</source>
        <translation>Podaj jeden serwer, np. A1. Zobacz --help.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Nie można odczytać %1: %2</translation>
    </message>
    <message>
        <source>%1 holds no match</source>
        <translation>%1 nie zawiera żadnego meczu</translation>
    </message>
    <message>
        <source>%1% done, %2 of %3 matches, about %4 s left</source>
        <translation>Gotowe %1%, mecze: %2 z %3, zostało około %4 s</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 matches</source>
        <translation>Przerwano; rozegrane mecze: %1 z %2</translation>
    </message>
    <message>
        <source>Plays matches of SERVER (A1 to C3) in this process, the same seeds for every
entrant, and says whether each is better or worse than the first.</source>
        <translation>Rozgrywa w tym procesie mecze serwera SERVER (od A1 do C3), z tymi samymi ziarnami
dla wszystkich uczestników, i ocenia, czy każdy jest lepszy, czy gorszy od pierwszego.</translation>
    </message>
    <message>
        <source>--merge takes neither a server nor --json</source>
        <translation>--merge nie przyjmuje ani serwera, ani --json</translation>
    </message>
    <message>
        <source>Moves the robots of FILE, one a line as p=X,Y v=DX,DY, on a field that wraps around,
and prints the product of the counts in its four quadrants.</source>
        <translation>Przesuwa roboty z pliku FILE, po jednym w wierszu jako p=X,Y v=DX,DY, po zawijanym polu
i wypisuje iloczyn ich liczby w czterech ćwiartkach.</translation>
    </message>
    <message>
        <source>The field (default: the smallest that holds the robots)</source>
        <translation>Pole (domyślnie: najmniejsze, które mieści roboty)</translation>
    </message>
    <message>
        <source>How long the robots move (default: 100)</source>
        <translation>Jak długo roboty się poruszają (domyślnie: 100)</translation>
    </message>
    <message>
        <source>Print the first second of the tightest swarm instead, then that frame</source>
        <translation>Wypisz pierwszą sekundę największego skupienia roju, a potem tę klatkę</translation>
    </message>
    <message>
        <source>Name one file of robots. See --help.</source>
        <translation>Podaj jeden plik z robotami. Zobacz --help.</translation>
    </message>
    <message>
        <source>--picture finds its own second, so it does not go with --seconds</source>
        <translation>--picture samo znajduje sekundę, więc nie łączy się z --seconds</translation>
    </message>
    <message>
        <source>Judges a white man&apos;s move in English draughts: prints legal with the path, or illegal
with the reason. Squares are numbered 1 to 32 from the top, and white moves up.</source>
        <translation>Ocenia ruch białego pionka w warcabach angielskich: wypisuje legal i drogę albo illegal
i powód. Pola mają numery od 1 do 32, licząc od góry, a białe idą w górę.</translation>
    </message>
    <message>
        <source>The black men, separated by commas</source>
        <translation>Czarne pionki, rozdzielone przecinkami</translation>
    </message>
    <message>
        <source>The white men, separated by commas</source>
        <translation>Białe pionki, rozdzielone przecinkami</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;. See --help.</source>
        <translation>Nieoczekiwany argument „%1”. Zobacz --help.</translation>
    </message>
    <message>
        <source>Give --white and one --move. See --help.</source>
        <translation>Podaj --white i jedno --move. Zobacz --help.</translation>
    </message>
    <message>
        <source>Prints a journal&apos;s figures as CSV, a row a turn. The journal may be in use.</source>
        <translation>Wypisuje dane z dziennika jako CSV, wiersz na turę. Dziennik może być w użyciu.</translation>
    </message>
    <message>
        <source>Print every exchange instead, as text</source>
        <translation>Zamiast tego wypisz tekstem całą komunikację</translation>
    </message>
    <message>
        <source>Name one journal. See --help.</source>
        <translation>Podaj jeden dziennik. Zobacz --help.</translation>
    </message>
    <message>
        <source>Let the autopilots play, without a window</source>
        <translation>Niech grają autopiloty, bez okna</translation>
    </message>
    <message>
        <source>Let your own bot play, with the pilot standing by</source>
        <translation>Niech gra twój bot, z pilotem w odwodzie</translation>
    </message>
    <message>
        <source>Print a journal&apos;s figures or its wire log</source>
        <translation>Wypisz dane albo komunikację z dziennika</translation>
    </message>
    <message>
        <source>Run practice servers, or a contest of your own</source>
        <translation>Uruchom serwery treningowe albo własne zawody</translation>
    </message>
    <message>
        <source>Measure pilots against each other, in this process</source>
        <translation>Porównaj piloty ze sobą, w tym procesie</translation>
    </message>
    <message>
        <source>Put a shuffled picture together</source>
        <translation>Ułóż pomieszany obraz</translation>
    </message>
    <message>
        <source>Make a puzzle of a picture</source>
        <translation>Zrób z obrazu układankę</translation>
    </message>
    <message>
        <source>Drill: move a swarm of robots, or find its picture</source>
        <translation>Ćwiczenie: przesuń rój robotów albo znajdź jego obrazek</translation>
    </message>
    <message>
        <source>Drill: judge a move in English draughts</source>
        <translation>Ćwiczenie: oceń ruch w warcabach angielskich</translation>
    </message>
    <message>
        <source>Beetledeck without its window.</source>
        <translation>Beetledeck bez okna.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Podaj polecenie.</translation>
    </message>
    <message>
        <source>There is no command &apos;%1&apos;.</source>
        <translation>Nie ma polecenia „%1”.</translation>
    </message>
    <message>
        <source>Cannot write %1: there is no such folder</source>
        <translation>Nie można zapisać %1: nie ma takiego folderu</translation>
    </message>
    <message>
        <source>Cannot write %1: the name must end in .jpg, .jpeg or .png</source>
        <translation>Nie można zapisać %1: nazwa musi kończyć się na .jpg, .jpeg albo .png</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Nie można zapisać %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: the picture is too large for its format</source>
        <translation>Nie można zapisać %1: obraz jest za duży dla tego formatu</translation>
    </message>
    <message>
        <source>Plays each SERVER (A1 to C3, or a name in the profile) on autopilot until stopped,
then prints its turn and score.</source>
        <translation>Gra na autopilocie na każdym serwerze SERVER (od A1 do C3 albo nazwa z profilu) aż do
zatrzymania, po czym wypisuje turę i wynik.</translation>
    </message>
    <message>
        <source>The first port for bots; further ones count up; 0 picks free ones</source>
        <translation>Pierwszy port dla botów; dalsze rosną o jeden; 0 wybiera wolne</translation>
    </message>
    <message>
        <source>The address to listen on (default: 127.0.0.1)</source>
        <translation>Adres nasłuchu (domyślnie: 127.0.0.1)</translation>
    </message>
    <message>
        <source>Cuts a JPEG or PNG into square tiles, shuffles and turns them, and prints the grid as
COLUMNSxROWS. What is left over at the right and the bottom is dropped.</source>
        <translation>Tnie plik JPEG albo PNG na kwadratowe kafelki, miesza je i obraca, po czym wypisuje siatkę
jako KOLUMNYxWIERSZE. Resztki z prawej i z dołu są odrzucane.</translation>
    </message>
    <message>
        <source>The image to write: .jpg as in the contest, or .png without loss</source>
        <translation>Obraz do zapisania: .jpg jak na zawodach albo bezstratny .png</translation>
    </message>
    <message>
        <source>The side of a tile (default: what makes about 500 tiles)</source>
        <translation>Bok kafelka (domyślnie: taki, by wyszło około 500 kafelków)</translation>
    </message>
    <message>
        <source>Decides the shuffle (default 1)</source>
        <translation>Decyduje o pomieszaniu (domyślnie 1)</translation>
    </message>
    <message>
        <source>Also write kp wp korg worg rot, a line a tile</source>
        <translation>Zapisz też kp wp korg worg rot, wiersz na kafelek</translation>
    </message>
    <message>
        <source>Name one picture to scramble. See --help.</source>
        <translation>Podaj jeden obraz do pomieszania. Zobacz --help.</translation>
    </message>
    <message>
        <source>Say where the puzzle goes, as in --out puzzle.jpg.</source>
        <translation>Podaj, gdzie zapisać układankę, np. --out puzzle.jpg.</translation>
    </message>
    <message>
        <source>A tile of %1 pixels does not fit into a picture of %2x%3.</source>
        <translation>Kafelek o boku %1 px nie mieści się w obrazie %2x%3.</translation>
    </message>
    <message>
        <source>%1: connected</source>
        <translation>%1: połączono</translation>
    </message>
    <message>
        <source>%1: resumed from the journal, at turn %2</source>
        <translation>%1: wznowiono z dziennika, w turze %2</translation>
    </message>
    <message>
        <source>--team takes LOGIN:PASSWORD</source>
        <translation>--team przyjmuje LOGIN:HASŁO</translation>
    </message>
    <message>
        <source>%1 is named twice</source>
        <translation>%1 podano dwa razy</translation>
    </message>
    <message>
        <source>A server takes at most %1 teams</source>
        <translation>Największa liczba drużyn na serwerze to %1</translation>
    </message>
    <message>
        <source>To play these worlds again: --seed %1</source>
        <translation>Aby znów zagrać w tych światach: --seed %1</translation>
    </message>
    <message>
        <source>With --contest, what --%1 would say belongs in the file</source>
        <translation>Z --contest to, co podałoby --%1, należy wpisać do pliku</translation>
    </message>
    <message>
        <source>With --contest, the file names the servers</source>
        <translation>Z --contest serwery podaje się w pliku</translation>
    </message>
    <message>
        <source>Serves each SERVER (A1 to C3) until stopped, and prints the standings every minute.</source>
        <translation>Udostępnia każdy serwer SERVER (od A1 do C3) aż do zatrzymania i co minutę wypisuje ranking.</translation>
    </message>
    <message>
        <source>Take the teams, servers and schedule from a contest file</source>
        <translation>Weź drużyny, serwery i harmonogram z pliku zawodów</translation>
    </message>
    <message>
        <source>Keep the standings in this JSON file</source>
        <translation>Zapisuj ranking w tym pliku JSON</translation>
    </message>
    <message>
        <source>Stop after this many turns</source>
        <translation>Zakończ po tylu turach</translation>
    </message>
    <message>
        <source>The first server&apos;s port; further ones count up; 0 picks free ones</source>
        <translation>Port pierwszego serwera; dalsze rosną o jeden; 0 wybiera wolne</translation>
    </message>
    <message>
        <source>Admit a team; may be repeated (default: guest:guest)</source>
        <translation>Dopuść drużynę; można powtarzać (domyślnie: guest:guest)</translation>
    </message>
    <message>
        <source>Sparring rivals (default: 3)</source>
        <translation>Sparingpartnerzy (domyślnie: 3)</translation>
    </message>
    <message>
        <source>The worlds&apos; seed (default: a random one)</source>
        <translation>Ziarno światów (domyślnie: losowe)</translation>
    </message>
    <message>
        <source>The length of a turn (default: the contest&apos;s)</source>
        <translation>Długość tury (domyślnie: jak na zawodach)</translation>
    </message>
    <message>
        <source>End a turn as soon as every connected team waits</source>
        <translation>Kończ turę, gdy tylko czekają wszystkie połączone drużyny</translation>
    </message>
    <message>
        <source>Where to write the puzzle archives (default: the current folder)</source>
        <translation>Gdzie zapisywać archiwa układanek (domyślnie: bieżący folder)</translation>
    </message>
    <message>
        <source>Change a setting of the world; may be repeated</source>
        <translation>Zmień ustawienie świata; można powtarzać</translation>
    </message>
    <message>
        <source>Password of %1: </source>
        <translation>Hasło dla %1: </translation>
    </message>
    <message>
        <source>Name at least one server, such as A1. See --help.</source>
        <translation>Podaj co najmniej jeden serwer, np. A1. Zobacz --help.</translation>
    </message>
    <message>
        <source>The servers&apos; host (default: 127.0.0.1)</source>
        <translation>Host serwerów (domyślnie: 127.0.0.1)</translation>
    </message>
    <message>
        <source>The first server&apos;s port; further ones count up</source>
        <translation>Port pierwszego serwera; dalsze rosną o jeden</translation>
    </message>
    <message>
        <source>The team&apos;s login</source>
        <translation>Login drużyny</translation>
    </message>
    <message>
        <source>The folder of puzzle archives (default: the current one)</source>
        <translation>Folder z archiwami układanek (domyślnie: bieżący)</translation>
    </message>
    <message>
        <source>The folder of the journals (default: the platform&apos;s data folder)</source>
        <translation>Folder dzienników (domyślnie: systemowy folder danych)</translation>
    </message>
    <message>
        <source>Change a parameter of the pilot; may be repeated</source>
        <translation>Zmień parametr pilota; można powtarzać</translation>
    </message>
    <message>
        <source>The password comes from BEETLEDECK_PASSWORD, the profile or a prompt.</source>
        <translation>Hasło pochodzi z BEETLEDECK_PASSWORD, z profilu albo z zapytania.</translation>
    </message>
    <message>
        <source>Give the team&apos;s login, with --login or in the profile</source>
        <translation>Podaj login drużyny, przez --login albo w profilu</translation>
    </message>
    <message>
        <source>There is no password: set BEETLEDECK_PASSWORD, or put it in the profile</source>
        <translation>Brak hasła: ustaw BEETLEDECK_PASSWORD albo wpisz je do profilu</translation>
    </message>
    <message>
        <source>A login or a password must be one line</source>
        <translation>Login i hasło muszą mieścić się w jednym wierszu</translation>
    </message>
    <message>
        <source>--grid takes COLUMNSxROWS, such as 24x18, not &apos;%1&apos;</source>
        <translation>--grid przyjmuje KOLUMNYxWIERSZE, np. 24x18, a nie „%1”</translation>
    </message>
    <message>
        <source>Also write the solved picture, as .png or .jpg</source>
        <translation>Zapisz też ułożony obraz, jako .png albo .jpg</translation>
    </message>
    <message>
        <source>Another seed may find another solution (default 1)</source>
        <translation>Inne ziarno może dać inne rozwiązanie (domyślnie 1)</translation>
    </message>
    <message>
        <source>Measuring seams</source>
        <translation>Mierzenie styków</translation>
    </message>
    <message>
        <source>Assembling</source>
        <translation>Układanie</translation>
    </message>
    <message>
        <source>The profile (default: the one that the connection dialog saved)</source>
        <translation>Profil (domyślnie: zapisany w oknie połączenia)</translation>
    </message>
    <message>
        <source>Practise, whatever the profile says</source>
        <translation>Trenuj bez względu na profil</translation>
    </message>
    <message>
        <source>a contest needs from 1 to %1 teams, each as [teams.LOGIN] with a password</source>
        <translation>zawody wymagają od 1 do %1 drużyn, każdej jako [teams.LOGIN] z kluczem password</translation>
    </message>
    <message>
        <source>a team needs a password, and a login without spaces</source>
        <translation>drużyna musi mieć hasło i login bez spacji</translation>
    </message>
    <message>
        <source>the end must be in the future, and after the start</source>
        <translation>koniec musi przypadać w przyszłości i po początku</translation>
    </message>
    <message>
        <source>it was written by a newer Beetledeck</source>
        <translation>plik zapisała nowsza wersja programu Beetledeck</translation>
    </message>
    <message>
        <source>a contest needs a secret phrase here, so that the archives handed out match its rounds</source>
        <translation>zawody wymagają tu tajnej frazy, aby rozdane archiwa pasowały do rund</translation>
    </message>
    <message>
        <source>a contest needs at least one server, such as [servers.A1]</source>
        <translation>zawody wymagają co najmniej jednego serwera, np. [servers.A1]</translation>
    </message>
    <message>
        <source>There is no journal at %1</source>
        <translation>Nie ma dziennika %1</translation>
    </message>
    <message>
        <source>turn %1 cannot be read</source>
        <translation>nie można odczytać tury %1</translation>
    </message>
    <message>
        <source>%1 was written by a newer Beetledeck</source>
        <translation>Plik %1 zapisała nowsza wersja programu Beetledeck</translation>
    </message>
    <message>
        <source>it has no header</source>
        <translation>brak nagłówka</translation>
    </message>
    <message>
        <source>Cannot use the journal %1: %2</source>
        <translation>Nie można użyć dziennika %1: %2</translation>
    </message>
    <message>
        <source>%1 is damaged or is no journal: %2</source>
        <translation>Plik %1 jest uszkodzony albo nie jest dziennikiem: %2</translation>
    </message>
    <message>
        <source>Cannot write the export: %1</source>
        <translation>Nie można zapisać eksportu: %1</translation>
    </message>
    <message>
        <source>The export would replace the journal itself</source>
        <translation>Eksport zastąpiłby sam dziennik</translation>
    </message>
    <message>
        <source>There is no server called &apos;%1&apos;. Known: %2</source>
        <translation>Nie ma serwera „%1”. Znane: %2</translation>
    </message>
    <message>
        <source>%1 is a contest server; give this one another name</source>
        <translation>%1 to serwer zawodów; nadaj temu inną nazwę</translation>
    </message>
    <message>
        <source>a server of your own must say which it resembles, such as like = &quot;A1&quot;</source>
        <translation>przy własnym serwerze trzeba podać, który przypomina, np. like = &quot;A1&quot;</translation>
    </message>
    <message>
        <source>a server&apos;s name is up to 30 letters, digits, - and _</source>
        <translation>nazwa serwera to najwyżej 30 liter, cyfr oraz znaków - i _</translation>
    </message>
    <message>
        <source>a profile may have at most %1 servers</source>
        <translation>największa liczba serwerów w profilu to %1</translation>
    </message>
    <message>
        <source>The journal was another team&apos;s or task&apos;s; it is kept as %1</source>
        <translation>Dziennik należał do innej drużyny albo innego zadania; zachowano go jako %1</translation>
    </message>
    <message>
        <source>%1. It is kept as %2, and play goes on.</source>
        <translation>%1. Zachowano go jako %2, a gra toczy się dalej.</translation>
    </message>
    <message>
        <source>%1. Play goes on.</source>
        <translation>%1. Gra toczy się dalej.</translation>
    </message>
    <message>
        <source>Cannot write to the folder of the journal %1</source>
        <translation>Nie można pisać w folderze dziennika %1</translation>
    </message>
    <message>
        <source>%1 is the journal of an unknown task</source>
        <translation>%1 to dziennik nieznanego zadania</translation>
    </message>
    <message>
        <source>The reply to %1 makes no sense: %2</source>
        <translation>Odpowiedź na %1 nie ma sensu: %2</translation>
    </message>
    <message>
        <source>The server has a new world</source>
        <translation>Serwer ma nowy świat</translation>
    </message>
    <message>
        <source>it is given twice</source>
        <translation>podano dwa razy</translation>
    </message>
    <message>
        <source>%1, line %2: %3: %4</source>
        <translation>%1, wiersz %2: %3: %4</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB</source>
        <translation>%1 przekracza %2 MiB</translation>
    </message>
    <message>
        <source>write it once, as password = &quot;...&quot;</source>
        <translation>zapisz je raz, jako password = &quot;...&quot;</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, wiersz %2: %3</translation>
    </message>
    <message>
        <source>it must be text in quotes</source>
        <translation>musi być tekstem w cudzysłowie</translation>
    </message>
    <message>
        <source>it must be one line</source>
        <translation>musi mieścić się w jednym wierszu</translation>
    </message>
    <message>
        <source>it must be true or false, without quotes</source>
        <translation>musi być true albo false, bez cudzysłowu</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2, without quotes</source>
        <translation>musi być liczbą od %1 do %2, bez cudzysłowu</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2, without quotes</source>
        <translation>musi być liczbą całkowitą od %1 do %2, bez cudzysłowu</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>musi być jedną z wartości: %1</translation>
    </message>
    <message>
        <source>it must be a date and time without quotes, such as 2011-04-27T10:00:00</source>
        <translation>musi być datą i godziną bez cudzysłowu, np. 2011-04-27T10:00:00</translation>
    </message>
    <message>
        <source>it must be a table, written [%1]</source>
        <translation>musi być tabelą, zapisaną jako [%1]</translation>
    </message>
    <message>
        <source>there is no such key. Known here: %1</source>
        <translation>nie ma takiego klucza. Znane w tym miejscu: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing or of the wrong type</source>
        <translation>brakuje „%1” albo ma zły typ</translation>
    </message>
    <message>
        <source>not JSON: %1</source>
        <translation>to nie JSON: %1</translation>
    </message>
    <message>
        <source>the match has no entrant</source>
        <translation>mecz nie ma uczestnika</translation>
    </message>
    <message>
        <source>better</source>
        <translation>lepszy</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>gorszy</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>nierozstrzygnięte</translation>
    </message>
    <message>
        <source>entrant</source>
        <translation>uczestnik</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>mecze</translation>
    </message>
    <message>
        <source>score</source>
        <translation>wynik</translation>
    </message>
    <message>
        <source>points</source>
        <translation>punkty</translation>
    </message>
    <message>
        <source>over best rival</source>
        <translation>do najlepszego rywala</translation>
    </message>
    <message>
        <source>lead, %</source>
        <translation>przewaga, %</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>werdykt</translation>
    </message>
    <message>
        <source>%1, against the best rival</source>
        <translation>%1, wobec najlepszego rywala</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1, wobec %2</translation>
    </message>
    <message>
        <source>%1 has played seed %2 of %3 twice</source>
        <translation>%1 dwukrotnie rozegrał ziarno %2 w %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not NAME=VALUE</source>
        <translation>„%1” nie ma postaci NAZWA=WARTOŚĆ</translation>
    </message>
    <message>
        <source>A tournament has at most %1 matches</source>
        <translation>Największa liczba meczów w turnieju to %1</translation>
    </message>
    <message>
        <source>There is no player called &apos;%1&apos;. Known: pilot, %2</source>
        <translation>Nie ma gracza „%1”. Znani: pilot, %2</translation>
    </message>
    <message>
        <source>Only the pilot has parameters, not %1</source>
        <translation>Parametry ma tylko pilot, a nie %1</translation>
    </message>
    <message>
        <source>A match has at most %1 teams</source>
        <translation>Największa liczba drużyn w meczu to %1</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Nie można utworzyć folderu tymczasowego: %1</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not %3</source>
        <translation>%1 musi być jedną z wartości %2, a nie %3</translation>
    </message>
    <message>
        <source>There is no setting called &apos;%1&apos;. Known: %2</source>
        <translation>Nie ma ustawienia „%1”. Znane: %2</translation>
    </message>
    <message>
        <source>There is no such command</source>
        <translation>Nie ma takiego polecenia</translation>
    </message>
    <message>
        <source>An argument is missing or is not a whole number</source>
        <translation>Brakuje argumentu albo nie jest on liczbą całkowitą</translation>
    </message>
    <message>
        <source>There are too many arguments</source>
        <translation>Za dużo argumentów</translation>
    </message>
    <message>
        <source>The server had an internal error</source>
        <translation>Wewnętrzny błąd serwera</translation>
    </message>
    <message>
        <source>This turn&apos;s calls are used up</source>
        <translation>Wywołania w tej turze się wyczerpały</translation>
    </message>
    <message>
        <source>The reply was lost; it may have been carried out</source>
        <translation>Odpowiedź zaginęła; rozkaz mógł zostać wykonany</translation>
    </message>
    <message>
        <source>does not move</source>
        <translation>nie rusza się z miejsca</translation>
    </message>
    <message>
        <source>sideways</source>
        <translation>ruch w bok</translation>
    </message>
    <message>
        <source>backwards</source>
        <translation>ruch do tyłu</translation>
    </message>
    <message>
        <source>lands on a piece</source>
        <translation>kończy na zajętym polu</translation>
    </message>
    <message>
        <source>stops early</source>
        <translation>przerywa bicie</translation>
    </message>
    <message>
        <source>wraps around the board</source>
        <translation>wychodzi poza krawędź planszy</translation>
    </message>
    <message>
        <source>no step or chain of jumps leads there</source>
        <translation>nie prowadzi tam żaden krok ani ciąg bić</translation>
    </message>
    <message>
        <source>a jump is compulsory</source>
        <translation>bicie jest obowiązkowe</translation>
    </message>
    <message>
        <source>jumps its own side</source>
        <translation>przeskakuje własny pionek</translation>
    </message>
    <message>
        <source>jumps over nothing</source>
        <translation>przeskakuje puste pole</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a square: they are numbered from 1 to 32</source>
        <translation>„%1” nie jest polem: pola mają numery od 1 do 32</translation>
    </message>
    <message>
        <source>There is no white man on square %1</source>
        <translation>Na polu %1 nie ma białego pionka</translation>
    </message>
    <message>
        <source>Square %1 is used twice</source>
        <translation>Pola %1 użyto dwa razy</translation>
    </message>
    <message>
        <source>The size must be WIDTHxHEIGHT, each from 1 to %1, not &apos;%2&apos;</source>
        <translation>Rozmiar musi mieć postać SZEROKOŚĆxWYSOKOŚĆ, każda od 1 do %1, a nie „%2”</translation>
    </message>
    <message>
        <source>Line %1 is not of the form p=X,Y v=DX,DY: %2</source>
        <translation>Wiersz %1 nie ma postaci p=X,Y v=DX,DY: %2</translation>
    </message>
    <message>
        <source>Line %1: the robot at %2,%3 is outside the field of %4x%5</source>
        <translation>Wiersz %1: robot w %2,%3 jest poza polem %4x%5</translation>
    </message>
    <message>
        <source>Line %1: the robot at %2,%3 is outside the largest field, %4x%5</source>
        <translation>Wiersz %1: robot w %2,%3 jest poza największym polem, %4x%5</translation>
    </message>
    <message>
        <source>Line %1: a swarm may have at most %2 robots</source>
        <translation>Wiersz %1: rój może mieć najwyżej %2 robotów</translation>
    </message>
    <message>
        <source>There are no robots: each line should be p=X,Y v=DX,DY</source>
        <translation>Brak robotów: każdy wiersz powinien mieć postać p=X,Y v=DX,DY</translation>
    </message>
    <message>
        <source>Security %1</source>
        <translation>Zabezpieczenia: %1</translation>
    </message>
    <message>
        <source>Security %1 to %2</source>
        <translation>Zabezpieczenia: od %1 do %2</translation>
    </message>
    <message>
        <source>Never robbed</source>
        <translation>Jeszcze nieokradziony</translation>
    </message>
    <message>
        <source>Holds about %1 of at most %2</source>
        <translation>Ma około %1, najwyżej %2</translation>
    </message>
    <message>
        <source>Seems to gain nothing</source>
        <translation>Chyba nic mu nie przybywa</translation>
    </message>
    <message>
        <source>Gains about %L1 a turn</source>
        <translation>Przybywa około %L1 na turę</translation>
    </message>
    <message>
        <source>No sign of rivals</source>
        <translation>Ani śladu rywali</translation>
    </message>
    <message>
        <source>Turns between rivals&apos; visits: about %1</source>
        <translation>Tury między wizytami rywali: około %1</translation>
    </message>
    <message>
        <source>Last robbed in turn %1; %2 taken in all</source>
        <translation>Ostatnio okradziony w turze %1; łącznie zabrano %2</translation>
    </message>
    <message>
        <source>Exploring an area</source>
        <translation>Bada obszar</translation>
    </message>
    <message>
        <source>Going home</source>
        <translation>Wraca do Dziupli</translation>
    </message>
    <message>
        <source>Raiding %1, %2</source>
        <translation>Napada na %1, %2</translation>
    </message>
    <message>
        <source>Going to %1, %2</source>
        <translation>Idzie do %1, %2</translation>
    </message>
    <message>
        <source>The largest share of the teams that may be scouts</source>
        <translation>Największa część szajek, jaka może być na zwiadach</translation>
    </message>
    <message>
        <source>Nobody has looked here</source>
        <translation>Nikt tu jeszcze nie zaglądał</translation>
    </message>
    <message>
        <source>A stop of the tour</source>
        <translation>Przystanek wyprawy</translation>
    </message>
    <message>
        <source>To learn about the bank in passing</source>
        <translation>Aby po drodze poznać bank</translation>
    </message>
    <message>
        <source>Its tour is done</source>
        <translation>Wyprawa skończona</translation>
    </message>
    <message>
        <source>For a scout</source>
        <translation>Na zwiadowcę</translation>
    </message>
    <message numerus="yes">
        <source>For a tour of %n bank(s)</source>
        <translation>
            <numerusform>Na wyprawę po %n bank</numerusform>
            <numerusform>Na wyprawę po %n banki</numerusform>
            <numerusform>Na wyprawę po %n banków</numerusform>
        </translation>
    </message>
    <message>
        <source>Scouting</source>
        <translation>Zwiad</translation>
    </message>
    <message numerus="yes">
        <source>%n more bank(s), then home</source>
        <translation>
            <numerusform>Jeszcze %n bank, potem Dziupla</numerusform>
            <numerusform>Jeszcze %n banki, potem Dziupla</numerusform>
            <numerusform>Jeszcze %n banków, potem Dziupla</numerusform>
        </translation>
    </message>
    <message>
        <source>The nest lies outside the city of %1 x %2</source>
        <translation>Dziupla leży poza miastem %1 x %2</translation>
    </message>
    <message>
        <source>The rows of the city</source>
        <translation>Liczba wierszy miasta</translation>
    </message>
    <message>
        <source>The columns of the city</source>
        <translation>Liczba kolumn miasta</translation>
    </message>
    <message>
        <source>The row of the nest; 0 for a random one</source>
        <translation>Wiersz Dziupli; 0 oznacza losowy</translation>
    </message>
    <message>
        <source>The column of the nest; 0 for a random one</source>
        <translation>Kolumna Dziupli; 0 oznacza losową</translation>
    </message>
    <message>
        <source>The most teams that a gang may have</source>
        <translation>Największa liczba szajek jednej drużyny</translation>
    </message>
    <message>
        <source>The share of cells that have a bank</source>
        <translation>Część pól, na których stoi bank</translation>
    </message>
    <message>
        <source>The recruits that a gang starts with</source>
        <translation>Początkowa liczba rekrutów</translation>
    </message>
    <message>
        <source>The mean number of new recruits a turn</source>
        <translation>Średnia liczba nowych rekrutów na turę</translation>
    </message>
    <message>
        <source>The chance, each turn, that a bank is upgraded</source>
        <translation>Szansa na ulepszenie banku w każdej turze</translation>
    </message>
    <message>
        <source>There is room for more</source>
        <translation>Zmieści się więcej</translation>
    </message>
    <message>
        <source>Enough thieves for a team</source>
        <translation>Dość złodziei na szajkę</translation>
    </message>
    <message>
        <source>For a new team</source>
        <translation>Do nowej szajki</translation>
    </message>
    <message>
        <source>Heist</source>
        <translation>Złodzieje i złodzieje</translation>
    </message>
    <message>
        <source>Train a recruit: dexterity %1, capacity %2</source>
        <translation>Wyszkol rekruta: zręczność %1, udźwig %2</translation>
    </message>
    <message>
        <source>Dismantle team %1</source>
        <translation>Rozwiąż szajkę %1</translation>
    </message>
    <message>
        <source>Team %1: step to %2, %3</source>
        <translation>Szajka %1: krok na %2, %3</translation>
    </message>
    <message>
        <source>Team %1: rob the bank</source>
        <translation>Szajka %1: okradnij bank</translation>
    </message>
    <message>
        <source>Team %1: go to %2, %3</source>
        <translation>Szajka %1: idź do %2, %3</translation>
    </message>
    <message>
        <source>Team %1: raid %2, %3</source>
        <translation>Szajka %1: napadnij na %2, %3</translation>
    </message>
    <message>
        <source>Team %1: explore %2, %3 to %4, %5</source>
        <translation>Szajka %1: zbadaj od %2, %3 do %4, %5</translation>
    </message>
    <message>
        <source>Hand team %1 back to the pilot</source>
        <translation>Oddaj szajkę %1 pilotowi</translation>
    </message>
    <message>
        <source>Hand idle teams back to the pilot</source>
        <translation>Oddaj wolne szajki pilotowi</translation>
    </message>
    <message>
        <source>Make a team of %1</source>
        <translation>Utwórz szajkę (złodzieje: %1)</translation>
    </message>
    <message>
        <source>No recruit is waiting</source>
        <translation>Żaden rekrut nie czeka</translation>
    </message>
    <message>
        <source>Dexterity and capacity must add up to 5</source>
        <translation>Zręczność i udźwig muszą dawać razem 5</translation>
    </message>
    <message>
        <source>No thief is free</source>
        <translation>Żaden złodziej nie jest wolny</translation>
    </message>
    <message>
        <source>A thief is named twice</source>
        <translation>Złodzieja podano dwa razy</translation>
    </message>
    <message>
        <source>There is no such team or thief</source>
        <translation>Nie ma takiej szajki ani takiego złodzieja</translation>
    </message>
    <message>
        <source>A thief is in another team</source>
        <translation>Złodziej należy do innej szajki</translation>
    </message>
    <message>
        <source>The gang has as many teams as it may</source>
        <translation>Osiągnięto limit szajek</translation>
    </message>
    <message>
        <source>An area may have at most %L1 cells</source>
        <translation>Obszar może mieć najwyżej %L1 pól</translation>
    </message>
    <message>
        <source>A team steps only to a neighbouring cell</source>
        <translation>Szajka przechodzi tylko na sąsiednie pole</translation>
    </message>
    <message>
        <source>There is no bank here</source>
        <translation>Tu nie ma banku</translation>
    </message>
    <message>
        <source>Teams are dismantled only in the nest</source>
        <translation>Szajkę można rozwiązać tylko w Dziupli</translation>
    </message>
    <message>
        <source>That is outside the city</source>
        <translation>To poza miastem</translation>
    </message>
    <message>
        <source>The round&apos;s password does not open %1, or the file is damaged</source>
        <translation>Hasło rundy nie otwiera %1 albo plik jest uszkodzony</translation>
    </message>
    <message>
        <source>%1 holds no JPEG or PNG picture</source>
        <translation>%1 nie zawiera obrazu JPEG ani PNG</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MiB</source>
        <translation>%1 po rozpakowaniu przekracza %2 MiB</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>Nie można rozpakować %1: %2</translation>
    </message>
    <message>
        <source>%1 took too long to unpack %2</source>
        <translation>%1 zbyt długo rozpakowywał %2</translation>
    </message>
    <message>
        <source>The archive is missing: put %1.rar, %1.zip or %1.7z in %2</source>
        <translation>Brakuje archiwum: umieść %1.rar, %1.zip albo %1.7z w %2</translation>
    </message>
    <message>
        <source>%1 is not a zip, 7z or RAR archive</source>
        <translation>%1 nie jest archiwum zip, 7z ani RAR</translation>
    </message>
    <message>
        <source>The confidence to give up for a random choice, so that rivals who think alike pick other tiles</source>
        <translation>Ile pewności poświęcić na losowy wybór, aby podobnie myślący rywale wybierali inne kafelki</translation>
    </message>
    <message>
        <source>The share of a tile&apos;s point that counts as lost if a rival places it too</source>
        <translation>Jaka część punktu za kafelek uchodzi za straconą, gdy ułoży go też rywal</translation>
    </message>
    <message>
        <source>%1% sure</source>
        <translation>pewność %1%</translation>
    </message>
    <message>
        <source>A puzzle may have at most %L1 pixels</source>
        <translation>Układanka może mieć najwyżej %L1 pikseli</translation>
    </message>
    <message>
        <source>Cannot make the archive folder %1</source>
        <translation>Nie można utworzyć folderu archiwów %1</translation>
    </message>
    <message>
        <source>There is no JPEG or PNG picture in %1</source>
        <translation>W %1 nie ma obrazu JPEG ani PNG</translation>
    </message>
    <message>
        <source>(a painted scene takes its place)</source>
        <translation>(w zamian będzie namalowana scena)</translation>
    </message>
    <message>
        <source>The columns of a puzzle</source>
        <translation>Liczba kolumn układanki</translation>
    </message>
    <message>
        <source>The rows of a puzzle</source>
        <translation>Liczba wierszy układanki</translation>
    </message>
    <message>
        <source>The side of a tile, in pixels</source>
        <translation>Bok kafelka w pikselach</translation>
    </message>
    <message>
        <source>The quality of the JPEG</source>
        <translation>Jakość JPEG</translation>
    </message>
    <message>
        <source>The number of puzzles</source>
        <translation>Liczba układanek</translation>
    </message>
    <message>
        <source>The turn in which the first round opens</source>
        <translation>Tura otwarcia pierwszej rundy</translation>
    </message>
    <message>
        <source>The turns from one planned start to the next</source>
        <translation>Liczba tur między planowanymi początkami rund</translation>
    </message>
    <message>
        <source>The fewest turns between two rounds</source>
        <translation>Najmniejsza liczba tur między rundami</translation>
    </message>
    <message>
        <source>How many turns back CHANGES reaches</source>
        <translation>Ile tur wstecz sięga CHANGES</translation>
    </message>
    <message>
        <source>This round&apos;s picture was never opened, so the journal lacks it</source>
        <translation>Obrazu tej rundy nie otwarto, więc nie ma go w dzienniku</translation>
    </message>
    <message>
        <source>First in the queue</source>
        <translation>Pierwszy w kolejce</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Rekonstrukcja</translation>
    </message>
    <message>
        <source>Lift tile %1</source>
        <translation>Zdejmij kafelek %1</translation>
    </message>
    <message>
        <source>Tile %1 to place %2 in the queue</source>
        <translation>Kafelek %1 na miejsce %2 w kolejce</translation>
    </message>
    <message>
        <source>Guess tile %1 at %2, %3°</source>
        <translation>Zgadnij: kafelek %1 na %2, %3°</translation>
    </message>
    <message>
        <source>Pin tile %1 at %2, %3°</source>
        <translation>Przypnij kafelek %1 na %2, %3°</translation>
    </message>
    <message>
        <source>Rule out tile %1 at %2, %3°</source>
        <translation>Wyklucz kafelek %1 na %2, %3°</translation>
    </message>
    <message>
        <source>Allow tile %1 at %2, %3°</source>
        <translation>Dopuść kafelek %1 na %2, %3°</translation>
    </message>
    <message>
        <source>That is outside the puzzle</source>
        <translation>To poza układanką</translation>
    </message>
    <message>
        <source>The rotation must be 0, 90, 180 or 270</source>
        <translation>Obrót musi wynosić 0, 90, 180 albo 270</translation>
    </message>
    <message>
        <source>There is no such turn</source>
        <translation>Nie ma takiej tury</translation>
    </message>
    <message>
        <source>There are no more puzzles</source>
        <translation>Nie ma już układanek</translation>
    </message>
    <message>
        <source>That turn has not ended yet</source>
        <translation>Ta tura jeszcze trwa</translation>
    </message>
    <message>
        <source>The server no longer remembers that turn</source>
        <translation>Serwer nie pamięta już tej tury</translation>
    </message>
    <message>
        <source>That tile or cell is placed already</source>
        <translation>Ten kafelek albo to pole jest już ułożone</translation>
    </message>
    <message>
        <source>The turns that a plan covers</source>
        <translation>Ile tur obejmuje plan</translation>
    </message>
    <message>
        <source>The caves for which a stay of the cage is planned each turn</source>
        <translation>Dla ilu grot planować w każdej turze postój klatki</translation>
    </message>
    <message>
        <source>The caves around the cage in which coors are herded</source>
        <translation>W ilu grotach wokół klatki zaganiać coory</translation>
    </message>
    <message>
        <source>What keeping a coor from a lone rival is worth, in coors caught</source>
        <translation>Ile złapanych coorów warte jest odebranie jednego samotnemu rywalowi</translation>
    </message>
    <message>
        <source>The energy kept for good chances, in turns of income</source>
        <translation>Zapas energii na dobre okazje, w turach przychodu</translation>
    </message>
    <message>
        <source>%1 coors are trapped there</source>
        <translation>Uwięzione tam coory: %1</translation>
    </message>
    <message>
        <source>least_income must not be above most_income</source>
        <translation>least_income nie może przekraczać most_income</translation>
    </message>
    <message>
        <source>How the caves are joined</source>
        <translation>Jak połączone są groty</translation>
    </message>
    <message>
        <source>The number of caves</source>
        <translation>Liczba grot</translation>
    </message>
    <message>
        <source>The number of coors when none is caught</source>
        <translation>Liczba coorów, gdy żaden nie jest złapany</translation>
    </message>
    <message>
        <source>The chance, each turn, that a caught coor is replaced</source>
        <translation>Szansa w każdej turze, że złapanego coora zastąpi nowy</translation>
    </message>
    <message>
        <source>The least energy that a turn brings</source>
        <translation>Najmniejszy przychód energii w turze</translation>
    </message>
    <message>
        <source>The most energy that a turn brings</source>
        <translation>Największy przychód energii w turze</translation>
    </message>
    <message>
        <source>The energy for moving the cage</source>
        <translation>Energia za przestawienie klatki</translation>
    </message>
    <message>
        <source>The energy for a two-way block</source>
        <translation>Energia za blokadę dwustronną</translation>
    </message>
    <message>
        <source>The energy for a one-way block</source>
        <translation>Energia za blokadę jednostronną</translation>
    </message>
    <message>
        <source>The energy for a grenade</source>
        <translation>Energia za granat</translation>
    </message>
    <message>
        <source>The energy for grain</source>
        <translation>Energia za ziarno</translation>
    </message>
    <message>
        <source>Roundup</source>
        <translation>Łapanka</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Hand the cage back</source>
        <translation>Oddaj klatkę pilotowi</translation>
    </message>
    <message>
        <source>Cage in cave %1</source>
        <translation>Klatka w grocie %1</translation>
    </message>
    <message>
        <source>Block the tunnel %1–%2</source>
        <translation>Zablokuj tunel %1–%2</translation>
    </message>
    <message>
        <source>One way only, %1 → %2</source>
        <translation>Tylko w jedną stronę, %1 → %2</translation>
    </message>
    <message>
        <source>Grenade in cave %1</source>
        <translation>Granat w grocie %1</translation>
    </message>
    <message>
        <source>Grain in cave %1</source>
        <translation>Ziarno w grocie %1</translation>
    </message>
    <message>
        <source>There is no such cave</source>
        <translation>Nie ma takiej groty</translation>
    </message>
    <message>
        <source>No tunnel joins these caves</source>
        <translation>Tych grot nie łączy tunel</translation>
    </message>
    <message>
        <source>There is not enough energy</source>
        <translation>Za mało energii</translation>
    </message>
    <message>
        <source>A rival&apos;s cage is there</source>
        <translation>Stoi tam klatka rywala</translation>
    </message>
    <message>
        <source>Our cage is there already</source>
        <translation>Nasza klatka już tam stoi</translation>
    </message>
    <message>
        <source>The direction must be 0 or 1</source>
        <translation>Kierunek musi wynosić 0 albo 1</translation>
    </message>
    <message>
        <source>Awaits your orders</source>
        <translation>Czeka na rozkaz</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Bezczynna</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>The nest</source>
        <translation>Dziupla</translation>
    </message>
    <message>
        <source>Steps from the nest: %1</source>
        <translation>Kroki od Dziupli: %1</translation>
    </message>
    <message>
        <source>Unexplored</source>
        <translation>Niezbadane</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Klatka</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blokada</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Jednostronna</translation>
    </message>
    <message>
        <source>Grenade</source>
        <translation>Granat</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>%1 closes every connection until its start, at %2</source>
        <translation>%1 zamyka każde połączenie aż do startu: %2</translation>
    </message>
    <message>
        <source>There is nothing to prepare: only Jigsaw has archives</source>
        <translation>Nie ma czego przygotować: archiwa ma tylko Rekonstrukcja</translation>
    </message>
    <message>
        <source>Some results could not be written to standard output</source>
        <translation>Części wyników nie udało się zapisać na standardowe wyjście</translation>
    </message>
    <message>
        <source>%1 is named twice, and would be overwritten</source>
        <translation>Plik %1 podano dwa razy, więc zostałby nadpisany</translation>
    </message>
    <message>
        <source>A login has no spaces: &apos;%1&apos;</source>
        <translation>Login nie może zawierać spacji: „%1”</translation>
    </message>
    <message>
        <source>%1 has the port %2 too</source>
        <translation>%1 też ma port %2</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>Plik %1 nie jest tekstem w UTF-8. Zapisz go w UTF-8.</translation>
    </message>
    <message>
        <source>On the move</source>
        <translation>W drodze</translation>
    </message>
    <message>
        <source>took %L1, left %L2</source>
        <translation>zabrano %L1, zostało %L2</translation>
    </message>
    <message>
        <source>the team has too little dexterity for this bank</source>
        <translation>szajka ma za małą zręczność na ten bank</translation>
    </message>
    <message>
        <source>A console for the three tasks of the Deadline24 2011 finals.
With no profile it practises on servers of its own. Journals are opened for replay;
no game is started beside them unless --profile or --practice asks for it.</source>
        <translation>Konsola do trzech zadań finału Deadline24 2011.
Bez profilu trenuje na własnych serwerach. Dzienniki otwiera jako powtórki;
gra rusza obok nich tylko z opcją --profile albo --practice.</translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation>Odmowa logowania</translation>
    </message>
    <message>
        <source>correct it with Ctrl+K</source>
        <translation>popraw dane przez Ctrl+K</translation>
    </message>
    <message>
        <source>Server silent</source>
        <translation>Serwer milczy</translation>
    </message>
    <message>
        <source>an answer is overdue</source>
        <translation>odpowiedź się spóźnia</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Przed startem</translation>
    </message>
    <message>
        <source>the server hangs up at once</source>
        <translation>serwer od razu się rozłącza</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Łączenie</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>Brak łączności</translation>
    </message>
    <message>
        <source>Bot silent</source>
        <translation>Bot milczy</translation>
    </message>
    <message>
        <source>the relay is not listening</source>
        <translation>przekaźnik nie nasłuchuje</translation>
    </message>
    <message numerus="yes">
        <source>for %n turn(s)</source>
        <translation>
            <numerusform>od %n tury</numerusform>
            <numerusform>od %n tur</numerusform>
            <numerusform>od %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Bez punktów</translation>
    </message>
    <message>
        <source>Low rate</source>
        <translation>Słabe tempo</translation>
    </message>
    <message>
        <source>%1, usually %2</source>
        <translation>%1, zwykle %2</translation>
    </message>
    <message>
        <source>Earning</source>
        <translation>Punktuje</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Jeszcze bez punktów</translation>
    </message>
    <message>
        <source>Contest over</source>
        <translation>Koniec zawodów</translation>
    </message>
    <message>
        <source>Between rounds</source>
        <translation>Między rundami</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Pilot standing in</source>
        <translation>Pilot za bota</translation>
    </message>
    <message>
        <source>Banks are hidden in a huge city. Train **thieves**, make **teams** of them in the **nest**, explore, rob the banks that you find and bring the loot home.</source>
        <translation>W ogromnym mieście ukryte są banki. Szkol **złodziei**, twórz z nich **szajki** w **Dziupli**, zwiedzaj miasto, rabuj znalezione banki i przynoś łup do domu.</translation>
    </message>
    <message>
        <source>Each coin that reaches the nest is a point. A team opens a bank if its **dexterity** reaches the bank&apos;s security, and carries as much as its **capacity**. Banks fill up again.</source>
        <translation>Każda moneta doniesiona do Dziupli to punkt. Szajka otwiera bank, jeśli jej **zręczność** dorównuje jego zabezpieczeniom, i unosi tyle, ile wynosi jej **udźwig**. Banki znów się zapełniają.</translation>
    </message>
    <message>
        <source>A picture was cut into square **tiles**, which were shuffled and turned. Put them back. All teams work on the same puzzle, and a tile that anyone places is shown to all.</source>
        <translation>Obraz pocięto na kwadratowe **kafelki**, które pomieszano i obrócono. Ułóż je z powrotem. Wszystkie drużyny mają tę samą układankę, a kafelek ułożony przez kogokolwiek widzą wszyscy.</translation>
    </message>
    <message>
        <source>One guess a turn counts. The right tile in the right place, turned the right way, is a point, shared with the teams that guessed it in the same turn. A wrong guess costs only the turn.</source>
        <translation>W każdej turze liczy się jedna próba. Właściwy kafelek na właściwym polu, dobrze obrócony, to punkt, dzielony z drużynami, które zgadły go w tej samej turze. Błąd kosztuje tylko turę.</translation>
    </message>
    <message>
        <source>Creatures called **coors** wander through caves joined by tunnels: each turn, every coor takes a random tunnel. You have one **cage**. Put it where many coors pass, and spend energy on blocks, grenades and grain to herd more of them into it.</source>
        <translation>Stworki zwane **coorami** wędrują po grotach połączonych tunelami: w każdej turze każdy coor wybiera losowy tunel. Masz jedną **klatkę**. Postaw ją tam, gdzie przechodzi dużo coorów, i wydawaj energię na blokady, granaty i ziarno, żeby zagonić ich więcej.</translation>
    </message>
    <message>
        <source>Each coor in your cage&apos;s cave at the end of a turn is a point. Energy comes each turn and can be saved. Rivals&apos; cages and blocks cannot be seen.</source>
        <translation>Każdy coor, który na koniec tury jest w grocie z twoją klatką, to punkt. Energia przybywa co turę i można ją oszczędzać. Klatek i blokad rywali nie widać.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Przeglądaj…</translation>
    </message>
    <message>
        <source>Tries each SERVER, the archives and the disk, and prints a line a finding. It sends no action.
The status is 1 if anything would cost points. It takes up to two turns.</source>
        <translation>Sprawdza każdy SERVER, archiwa i dysk, i wypisuje po wierszu na ustalenie. Nie wysyła żadnej akcji.
Kończy z kodem 1, jeśli coś kosztowałoby punkty. Trwa do dwóch tur.</translation>
    </message>
    <message>
        <source>Try the servers, the archives and the disk before a contest</source>
        <translation>Sprawdź serwery, archiwa i dysk przed zawodami</translation>
    </message>
    <message>
        <source>The bot&apos;s command is empty</source>
        <translation>Polecenie bota jest puste</translation>
    </message>
    <message>
        <source>A quote is left open in the bot&apos;s command: %1</source>
        <translation>W poleceniu bota jest niezamknięty cudzysłów: %1</translation>
    </message>
    <message>
        <source>The journal %1 is in use by process %2, which holds %3. Stop that one, or give this one its own --state-dir.</source>
        <translation>Dziennika %1 używa proces %2, który trzyma %3. Zatrzymaj go albo podaj temu własny --state-dir.</translation>
    </message>
    <message>
        <source>%1. Play goes on, and is journalled in %2.</source>
        <translation>%1. Gra toczy się dalej, a dziennik trafia do %2.</translation>
    </message>
    <message>
        <source>This is the world of the retired journal %1, which is in use again</source>
        <translation>To świat odłożonego dziennika %1, który wraca do użytku</translation>
    </message>
    <message>
        <source>called off</source>
        <translation>odwołano</translation>
    </message>
    <message>
        <source>team %1 has set out</source>
        <translation>szajka %1 wyruszyła</translation>
    </message>
    <message>
        <source>has brought %L1 home so far</source>
        <translation>dotąd przyniosła %L1</translation>
    </message>
    <message>
        <source>brought %L1 home</source>
        <translation>przyniosła %L1</translation>
    </message>
    <message>
        <source>found a bank</source>
        <translation>znaleziono bank</translation>
    </message>
    <message numerus="yes">
        <source>found %n bank(s), took %L1</source>
        <translation>
            <numerusform>znaleziono %n bank, zabrano %L1</numerusform>
            <numerusform>znaleziono %n banki, zabrano %L1</numerusform>
            <numerusform>znaleziono %n banków, zabrano %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>the team has too little dexterity</source>
        <translation>szajka ma za małą zręczność</translation>
    </message>
    <message>
        <source>took nothing</source>
        <translation>nic nie zabrano</translation>
    </message>
    <message>
        <source>there was no bank</source>
        <translation>nie było tam banku</translation>
    </message>
    <message>
        <source>arrived</source>
        <translation>na miejscu</translation>
    </message>
    <message>
        <source>Can open none of its banks</source>
        <translation>Nie otworzy żadnego ze swoich banków</translation>
    </message>
    <message>
        <source>Tour: unloading at home</source>
        <translation>Wyprawa: odnosi łup</translation>
    </message>
    <message>
        <source>Tour: bank %1 of %2</source>
        <translation>Wyprawa: bank %1 z %2</translation>
    </message>
    <message>
        <source>Bringing the loot home</source>
        <translation>Niesie łup do Dziupli</translation>
    </message>
    <message>
        <source>Exploring, not robbing</source>
        <translation>Bada obszar bez napadów</translation>
    </message>
    <message numerus="yes">
        <source>%1, then %n more stop(s)</source>
        <translation>
            <numerusform>%1, potem jeszcze %n przystanek</numerusform>
            <numerusform>%1, potem jeszcze %n przystanki</numerusform>
            <numerusform>%1, potem jeszcze %n przystanków</numerusform>
        </translation>
    </message>
    <message>
        <source>A team may have at most %1 stops ahead</source>
        <translation>Szajka może mieć przed sobą najwyżej %1 przystanków</translation>
    </message>
    <message>
        <source>At most %1 jobs may wait for their teams</source>
        <translation>Na szajki może czekać najwyżej %1 zleceń</translation>
    </message>
    <message>
        <source>Each bank needs a row and a column</source>
        <translation>Każdy bank wymaga wiersza i kolumny</translation>
    </message>
    <message>
        <source>Send from 1 to %1 scouts</source>
        <translation>Wyślij od 1 do %1 zwiadowców</translation>
    </message>
    <message>
        <source>A job takes a dexterity from 0 to %1 and a capacity from 1 to %2</source>
        <translation>Zlecenie wymaga zręczności od 0 do %1 i udźwigu od 1 do %2</translation>
    </message>
    <message>
        <source>A tour visits only banks that have been found</source>
        <translation>Wyprawa obejmuje tylko znalezione banki</translation>
    </message>
    <message>
        <source>A stop must lie in the city, and a tour takes only banks</source>
        <translation>Przystanek musi leżeć w mieście, a wyprawa obejmuje tylko banki</translation>
    </message>
    <message>
        <source>Team %1: explore %2, %3 to %4, %5 without robbing</source>
        <translation>Szajka %1: zbadaj od %2, %3 do %4, %5 bez napadów</translation>
    </message>
    <message>
        <source>Team %1: then to %2, %3</source>
        <translation>Szajka %1: potem do %2, %3</translation>
    </message>
    <message>
        <source>Call off the waiting jobs</source>
        <translation>Odwołaj czekające zlecenia</translation>
    </message>
    <message numerus="yes">
        <source>Team %1: tour %n bank(s)</source>
        <translation>
            <numerusform>Szajka %1: wyprawa po %n bank</numerusform>
            <numerusform>Szajka %1: wyprawa po %n banki</numerusform>
            <numerusform>Szajka %1: wyprawa po %n banków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A team for %n bank(s): dexterity %1, capacity %2</source>
        <translation>
            <numerusform>Szajka na %n bank: zręczność %1, udźwig %2</numerusform>
            <numerusform>Szajka na %n banki: zręczność %1, udźwig %2</numerusform>
            <numerusform>Szajka na %n banków: zręczność %1, udźwig %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n scout(s) over %1, %2 to %3, %4</source>
        <translation>
            <numerusform>Wyślij %n zwiadowcę na obszar od %1, %2 do %3, %4</numerusform>
            <numerusform>Wyślij %n zwiadowców na obszar od %1, %2 do %3, %4</numerusform>
            <numerusform>Wyślij %n zwiadowców na obszar od %1, %2 do %3, %4</numerusform>
        </translation>
    </message>
    <message>
        <source>thief %1</source>
        <translation>złodziej %1</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>szajka %1</translation>
    </message>
    <message>
        <source>its first tile was wrong</source>
        <translation>pierwszy kafelek był błędny</translation>
    </message>
    <message>
        <source>its first tile was right</source>
        <translation>pierwszy kafelek był trafny</translation>
    </message>
    <message>
        <source>replaced by a later guess</source>
        <translation>zastąpiony późniejszym</translation>
    </message>
    <message>
        <source>wrong, no points</source>
        <translation>błąd, bez punktów</translation>
    </message>
    <message>
        <source>placed already, no points</source>
        <translation>już ułożony, bez punktów</translation>
    </message>
    <message>
        <source>right, shared by %1 teams: +%L2</source>
        <translation>trafiony przez %1 druż.: +%L2</translation>
    </message>
    <message>
        <source>right: +1</source>
        <translation>trafiony: +1</translation>
    </message>
    <message>
        <source>Hold the queue</source>
        <translation>Wstrzymaj kolejkę</translation>
    </message>
    <message>
        <source>Go on with the queue</source>
        <translation>Wznów kolejkę</translation>
    </message>
    <message numerus="yes">
        <source>Take %n tile(s) off the table</source>
        <translation>
            <numerusform>Zdejmij %n kafelek ze stołu</numerusform>
            <numerusform>Zdejmij %n kafelki ze stołu</numerusform>
            <numerusform>Zdejmij %n kafelków ze stołu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lay %n tile(s) on the table</source>
        <translation>
            <numerusform>Połóż %n kafelek na stole</numerusform>
            <numerusform>Połóż %n kafelki na stole</numerusform>
            <numerusform>Połóż %n kafelków na stole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n tile(s) on the board at %1</source>
        <translation>
            <numerusform>Przenieś %n kafelek na pole %1</numerusform>
            <numerusform>Przenieś %n kafelki na pole %1</numerusform>
            <numerusform>Przenieś %n kafelków na pole %1</numerusform>
        </translation>
    </message>
    <message>
        <source>That spot is not on the table: it touches the board, or is too far from it</source>
        <translation>To miejsce nie leży na stole: dotyka planszy albo jest od niej za daleko</translation>
    </message>
    <message>
        <source>Another tile lies on that spot of the table</source>
        <translation>W tym miejscu stołu leży inny kafelek</translation>
    </message>
    <message>
        <source>Some numbers are missing for the last tile</source>
        <translation>Brakuje liczb dla ostatniego kafelka</translation>
    </message>
    <message>
        <source>A tile or a cell is named twice</source>
        <translation>Kafelek albo pole podano dwa razy</translation>
    </message>
    <message>
        <source>that move caught %1</source>
        <translation>ten ruch złapał: %1</translation>
    </message>
    <message numerus="yes">
        <source>caught %1 in %n turn(s)</source>
        <translation>
            <numerusform>złapane: %1 w %n turę</numerusform>
            <numerusform>złapane: %1 w %n tury</numerusform>
            <numerusform>złapane: %1 w %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved up for</source>
        <translation>Energia uzbierana</translation>
    </message>
    <message>
        <source>The funnel&apos;s cave may be free by now</source>
        <translation>Grota lejka może już być wolna</translation>
    </message>
    <message>
        <source>For the funnel</source>
        <translation>Dla lejka</translation>
    </message>
    <message>
        <source>driving a heap of %1 toward the cage</source>
        <translation>pędzenie gromady (%1) ku klatce</translation>
    </message>
    <message>
        <source>Funnel: %1</source>
        <translation>Lejek: %1</translation>
    </message>
    <message>
        <source>%1, once there is energy</source>
        <translation>%1, gdy starczy energii</translation>
    </message>
    <message>
        <source>Funnel into cave %1</source>
        <translation>Lejek do groty %1</translation>
    </message>
    <message>
        <source>Lift the funnel</source>
        <translation>Zdejmij lejek</translation>
    </message>
    <message>
        <source>Cancel the waiting orders</source>
        <translation>Anuluj czekające rozkazy</translation>
    </message>
    <message>
        <source>Cancel waiting order %1</source>
        <translation>Anuluj czekający rozkaz %1</translation>
    </message>
    <message>
        <source>The caves are not known yet</source>
        <translation>Groty nie są jeszcze znane</translation>
    </message>
    <message>
        <source>There is no funnel</source>
        <translation>Nie ma lejka</translation>
    </message>
    <message>
        <source>No more than %1 orders can wait</source>
        <translation>Czekać może najwyżej %1 rozkazów</translation>
    </message>
    <message>
        <source>No such order is waiting</source>
        <translation>Taki rozkaz nie czeka</translation>
    </message>
    <message>
        <source>Team %1: loot %2 of %3, dexterity %4</source>
        <translation>Szajka %1: łup %2 z %3, zręczność %4</translation>
    </message>
    <message numerus="yes">
        <source>Bank, last tried %n turn(s) ago</source>
        <translation>
            <numerusform>Bank, ostatnia próba %n turę temu</numerusform>
            <numerusform>Bank, ostatnia próba %n tury temu</numerusform>
            <numerusform>Bank, ostatnia próba %n tur temu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bank, found %n turn(s) ago</source>
        <translation>
            <numerusform>Bank, znaleziony %n turę temu</numerusform>
            <numerusform>Bank, znaleziony %n tury temu</numerusform>
            <numerusform>Bank, znaleziony %n tur temu</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room here. R, the wheel or a right click turns; Esc puts back.</source>
        <translation>Tu nie ma miejsca. R, kółko albo prawy przycisk obraca; Esc odkłada.</translation>
    </message>
    <message>
        <source>Click or Enter places it and queues the guess. R, the wheel or a right click turns; Esc puts back.</source>
        <translation>Kliknięcie albo Enter kładzie i dodaje do kolejki. R, kółko albo prawy przycisk obraca; Esc odkłada.</translation>
    </message>
    <message>
        <source>Click or Enter lays it down: tiles that touch on the table are joined. R or the wheel turns; Esc puts back.</source>
        <translation>Kliknięcie albo Enter kładzie: stykające się kafelki łączą się. R albo kółko obraca; Esc odkłada.</translation>
    </message>
    <message>
        <source>Refuted</source>
        <translation>Błędny</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>Wątpliwy</translation>
    </message>
    <message>
        <source>Knows its place</source>
        <translation>Zna swoje miejsce</translation>
    </message>
    <message>
        <source>Good seam</source>
        <translation>Dobry styk</translation>
    </message>
    <message>
        <source>Bad seam</source>
        <translation>Zły styk</translation>
    </message>
    <message>
        <source>Game over: there are no more puzzles</source>
        <translation>Koniec gry: nie ma już układanek</translation>
    </message>
    <message>
        <source>Waiting for round %1</source>
        <translation>Czekam na rundę %1</translation>
    </message>
    <message>
        <source>Click the picture whose middle tile fits, or press its number. 0 rejects them all; D skips.</source>
        <translation>Kliknij obrazek, którego środkowy kafelek pasuje, albo naciśnij jego numer. 0 odrzuca wszystkie; D pomija.</translation>
    </message>
    <message>
        <source>Only the **board** scores. **Drag your fragment** to where it belongs; **R** turns it on the way. Not sure? Press **B** to hold it over its likeliest place, and **Enter** to drop it.</source>
        <translation>Punkty daje tylko **plansza**. **Przeciągnij swój fragment** na jego miejsce; **R** obraca go po drodze. Nie wiesz, gdzie? **B** przymierzy go w najbardziej prawdopodobnym miejscu, a **Enter** położy.</translation>
    </message>
    <message>
        <source>The table: drag tiles here and join them. Nothing on it is guessed.</source>
        <translation>Stół: przeciągaj tu kafelki i łącz je. Nic stąd nie jest zgadywane.</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Pole %1</translation>
    </message>
    <message>
        <source>Proposed, %1% sure</source>
        <translation>Proponowany, pewność %1%</translation>
    </message>
    <message>
        <source>Pinned, number %1 in the queue</source>
        <translation>Przypięty, numer %1 w kolejce</translation>
    </message>
    <message>
        <source>Placed by us in turn %1</source>
        <translation>Ułożony przez nas w turze %1</translation>
    </message>
    <message>
        <source>Placed by a rival in turn %1</source>
        <translation>Ułożony przez rywala w turze %1</translation>
    </message>
    <message>
        <source>Ruled out here: %1</source>
        <translation>Wykluczone tutaj: %1</translation>
    </message>
    <message numerus="yes">
        <source>In a fragment of %n tile(s)</source>
        <translation>
            <numerusform>We fragmencie z %n kafelka</numerusform>
            <numerusform>We fragmencie z %n kafelków</numerusform>
            <numerusform>We fragmencie z %n kafelków</numerusform>
        </translation>
    </message>
    <message>
        <source>A tile of it is placed already, so it knows its place on the board</source>
        <translation>Jeden z jego kafelków jest już ułożony, więc zna swoje miejsce na planszy</translation>
    </message>
    <message>
        <source>Handed over: the pilot may guess it</source>
        <translation>Przekazany: pilot może go zgadywać</translation>
    </message>
    <message>
        <source>Not guessed while it is on the table</source>
        <translation>Nie jest zgadywany, dopóki leży na stole</translation>
    </message>
    <message>
        <source>Tile %1, turned %2°</source>
        <translation>Kafelek %1, obrócony o %2°</translation>
    </message>
    <message>
        <source>The funnel is here: click to lift it</source>
        <translation>Tu jest lejek: kliknij, aby go zdjąć</translation>
    </message>
    <message>
        <source>%1 waits for energy: click to cancel it</source>
        <translation>%1 czeka na energię: kliknij, aby anulować</translation>
    </message>
    <message>
        <source>%1: the cage stays there, and each turn&apos;s energy herds coors into it</source>
        <translation>%1: klatka tam zostaje, a energia z każdej tury idzie na zaganianie do niej coorów</translation>
    </message>
    <message>
        <source>%1: costs %2 energy, and will wait behind your other orders</source>
        <translation>%1: koszt %2 energii; poczeka za twoimi innymi rozkazami</translation>
    </message>
    <message>
        <source>%1: costs %2 energy, and we have only %3, so it will wait</source>
        <translation>%1: koszt %2 energii, a mamy tylko %3, więc rozkaz poczeka</translation>
    </message>
    <message>
        <source>%1% risk that it is occupied</source>
        <translation>%1% ryzyka, że jest zajęta</translation>
    </message>
    <message>
        <source>ends the funnel</source>
        <translation>kończy lejek</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Lejek</translation>
    </message>
    <message>
        <source>Waits for energy</source>
        <translation>Czeka na energię</translation>
    </message>
    <message>
        <source>Each circle is a **cave**, and its number says how many **coors** are in it. Every turn they run down the tunnels at random. Your **cage** catches those that come to its cave. **Click a cave with many tunnels** to put it there.</source>
        <translation>Każde kółko to **grota**, a liczba mówi, ile jest w niej **coorów**. Co turę biegną one losowo tunelami. Twoja **klatka** łapie te, które wejdą do jej groty. **Kliknij grotę z wieloma tunelami**, aby ją tam postawić.</translation>
    </message>
    <message>
        <source>A real map has hundreds of caves. **Right-click your cage&apos;s cave** to see its surroundings as rings: its neighbours on the first ring, and theirs on the second.</source>
        <translation>Prawdziwa mapa ma setki grot. **Kliknij prawym przyciskiem grotę z klatką**, aby zobaczyć jej okolicę jako kręgi: sąsiadki na pierwszym, a ich sąsiadki na drugim.</translation>
    </message>
    <message>
        <source>Now herd them. **Pick Block** above the map and **click a tunnel between the first ring and the second**. With that way shut, more coors take the one to your cage. The line under the map tells the gain before you click.</source>
        <translation>Teraz je zagoń. **Wybierz Blokadę** nad mapą i **kliknij tunel między pierwszym a drugim kręgiem**. Gdy ta droga jest zamknięta, więcej coorów idzie do klatki. Wiersz pod mapą podaje zysk przed kliknięciem.</translation>
    </message>
    <message>
        <source>A block lasts for one move. So do the other tools: **One-way** shuts a tunnel in one direction, a **Grenade** keeps coors out of a cave, and **Grain** keeps them in.</source>
        <translation>Blokada działa przez jeden ruch, tak jak inne narzędzia: **Jednostronna** zamyka tunel w jedną stronę, **Granat** nie wpuszcza coorów do groty, a **Ziarno** je w niej zatrzymuje.</translation>
    </message>
    <message>
        <source>Doing that in every turn is a chore, and you can hand it over. **Pick Funnel** and **click a cave with many tunnels**: the cage stays there, and your energy is spent on herding coors into it.</source>
        <translation>Robienie tego co turę jest żmudne, więc możesz to zlecić. **Wybierz Lejek** i **kliknij grotę z wieloma tunelami**: klatka tam zostanie, a energia pójdzie na zaganianie do niej coorów.</translation>
    </message>
    <message>
        <source>The funnel places the blocks, turn after turn, until you lift it or put the cage elsewhere.</source>
        <translation>Lejek stawia blokady tura po turze, dopóki go nie zdejmiesz albo nie przestawisz klatki.</translation>
    </message>
    <message>
        <source>Waits: %1 of %2 energy</source>
        <translation>Czeka: %1 z %2 energii</translation>
    </message>
    <message>
        <source>Cave %1</source>
        <translation>Grota %1</translation>
    </message>
    <message>
        <source>Coors now: %1</source>
        <translation>Coory teraz: %1</translation>
    </message>
    <message>
        <source>Expected next turn: %1</source>
        <translation>Spodziewane w następnej turze: %1</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>Średnio: %1</translation>
    </message>
    <message>
        <source>Tunnels: %1</source>
        <translation>Tunele: %1</translation>
    </message>
    <message>
        <source>Our cage is here</source>
        <translation>Tu stoi nasza klatka</translation>
    </message>
    <message>
        <source>A rival&apos;s cage was found here</source>
        <translation>Wykryto tu klatkę rywala</translation>
    </message>
    <message>
        <source>Chance of a rival&apos;s cage: %1%</source>
        <translation>Szansa na klatkę rywala: %1%</translation>
    </message>
    <message>
        <source>Rivals&apos; blocks seem to trap the coors here</source>
        <translation>Blokady rywali chyba więżą tu coory</translation>
    </message>
    <message>
        <source>Stop once a sequential test has a verdict (default seeds: 1-200)</source>
        <translation>Zakończ, gdy test sekwencyjny wyda werdykt (domyślne ziarna: 1-200)</translation>
    </message>
    <message>
        <source>The time that a bot may take over a turn (default: 10)</source>
        <translation>Czas, jaki bot może poświęcić na turę (domyślnie: 10)</translation>
    </message>
    <message>
        <source>Keep each entrant&apos;s journal of each match there</source>
        <translation>Zachowaj tam dziennik każdego uczestnika z każdego meczu</translation>
    </message>
    <message>
        <source>It may also be bot:COMMAND, a program of yours. {host}, {port}, {login} and {archives}
in COMMAND are filled in, and the password is in BEETLEDECK_PASSWORD.</source>
        <translation>Może to być też bot:COMMAND, twój własny program. {host}, {port}, {login} i {archives}
w COMMAND są uzupełniane, a hasło jest w BEETLEDECK_PASSWORD.</translation>
    </message>
    <message>
        <source>%1:%2: the last line is cut short, and is left out</source>
        <translation>%1:%2: ostatni wiersz jest urwany i zostaje pominięty</translation>
    </message>
    <message>
        <source>%1, seed %2, turn %3: %4 %5</source>
        <translation>%1, ziarno %2, tura %3: %4 %5</translation>
    </message>
    <message>
        <source>Further failures of %1 are only counted</source>
        <translation>Dalsze awarie %1 są tylko liczone</translation>
    </message>
    <message>
        <source>Another game has no pilot. Use relay, with a bot of your own</source>
        <translation>Inna gra nie ma pilota. Użyj relay z własnym botem</translation>
    </message>
    <message>
        <source>Lets your own bot play SERVER through a local port, with the same login and protocol.
Its exchanges are journalled, and the pilot stands in while it is quiet.
The SERVER &apos;other&apos; is any game with the same session: its bytes pass unchanged.</source>
        <translation>Pozwala twojemu botowi grać na serwerze SERVER przez lokalny port, z tym samym loginem i protokołem.
Jego wymiany trafiają do dziennika, a gdy milczy, zastępuje go pilot.
SERVER &apos;other&apos; to dowolna gra z taką samą sesją: jej bajty przechodzą bez zmian.</translation>
    </message>
    <message>
        <source>The quiet turns after which the pilot takes over, or never (default: 5)</source>
        <translation>Liczba tur ciszy, po której pilot przejmuje grę, albo never (domyślnie: 5)</translation>
    </message>
    <message>
        <source>Start this, and again after a crash; {host}, {port}, {login} and {archives} are filled in</source>
        <translation>Uruchom to, także po awarii; {host}, {port}, {login} i {archives} są uzupełniane</translation>
    </message>
    <message>
        <source>Do not restart the bot when its file changes</source>
        <translation>Nie uruchamiaj bota ponownie po zmianie jego pliku</translation>
    </message>
    <message>
        <source>could not be started: %1</source>
        <translation>nie dał się uruchomić: %1</translation>
    </message>
    <message>
        <source>ended with status %1</source>
        <translation>zakończył się z kodem %1</translation>
    </message>
    <message>
        <source>sent no WAIT within %1 s</source>
        <translation>nie wysłał WAIT w ciągu %1 s</translation>
    </message>
    <message>
        <source>did not log in within %1 s</source>
        <translation>nie zalogował się w ciągu %1 s</translation>
    </message>
    <message>
        <source>Cannot write journals to the folder %1</source>
        <translation>Nie można zapisywać dzienników w folderze %1</translation>
    </message>
    <message>
        <source>Cannot open a port for a bot: %1</source>
        <translation>Nie można otworzyć portu dla bota: %1</translation>
    </message>
    <message>
        <source>Other game</source>
        <translation>Inna gra</translation>
    </message>
    <message>
        <source>Another game can only be relayed: its rules are not known</source>
        <translation>Inną grę można tylko przekazywać: jej zasady nie są znane</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no place, such as 12, 40,52 or tile:3,4</source>
        <translation>„%1” nie jest miejscem, takim jak 12, 40,52 czy tile:3,4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no colour, such as red or #ff8800</source>
        <translation>„%1” nie jest kolorem, takim jak red czy #ff8800</translation>
    </message>
    <message>
        <source>@chart takes a name of one word, and a number</source>
        <translation>@chart przyjmuje jednowyrazową nazwę i liczbę</translation>
    </message>
    <message>
        <source>Relaying</source>
        <translation>Przekazuje</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>awarie</translation>
    </message>
    <message>
        <source>%1, by the sequential test</source>
        <translation>%1, testem sekwencyjnym</translation>
    </message>
    <message numerus="yes">
        <source>In the field, %1 failed %n time(s)</source>
        <translation>
            <numerusform>Wśród rywali %1 zawiódł %n raz</numerusform>
            <numerusform>Wśród rywali %1 zawiódł %n razy</numerusform>
            <numerusform>Wśród rywali %1 zawiódł %n razy</numerusform>
        </translation>
    </message>
    <message>
        <source>--until-decided needs two entrants or more</source>
        <translation>--until-decided wymaga co najmniej dwóch uczestników</translation>
    </message>
    <message>
        <source>This game has no map</source>
        <translation>Ta gra nie ma mapy</translation>
    </message>
    <message>
        <source>Your scouts walk one cell a turn. Each bank that they find appears on the map. They try it too, and a failure tells how secure it is.</source>
        <translation>Zwiadowcy idą o jedno pole na turę. Każdy znaleziony bank pojawia się na mapie. Próbują go też otworzyć, a porażka mówi, jak jest zabezpieczony.</translation>
    </message>
    <message>
        <source>This contest is over</source>
        <translation>Te zawody już się skończyły</translation>
    </message>
    <message>
        <source>The contest is paused. The same command goes on with it; with --end, it ends it.</source>
        <translation>Zawody są wstrzymane. To samo polecenie je wznawia, a z opcją --end kończy.</translation>
    </message>
    <message>
        <source>--end needs a contest that is saved in a state folder</source>
        <translation>--end wymaga zawodów zapisanych w folderze stanu</translation>
    </message>
    <message>
        <source>For that team alone: %1</source>
        <translation>Tylko dla tej drużyny: %1</translation>
    </message>
    <message>
        <source>Only end a saved contest where it stopped, and make its results final</source>
        <translation>Tylko zakończ zapisane zawody tam, gdzie stanęły, i uznaj wyniki za ostateczne</translation>
    </message>
    <message>
        <source>Host this contest; or, given its folder, replay it</source>
        <translation>Poprowadź te zawody albo, gdy podano ich folder, odtwórz je</translation>
    </message>
    <message>
        <source>--contest opens no console, so it takes no option but --state-dir, and no journal</source>
        <translation>--contest nie otwiera konsoli, więc nie przyjmuje dziennika ani opcji innych niż --state-dir</translation>
    </message>
    <message>
        <source>a team has the name of a sparring rival</source>
        <translation>drużyna nazywa się tak jak rywal sparingowy</translation>
    </message>
    <message>
        <source>Name at least one team</source>
        <translation>Podaj co najmniej jedną drużynę</translation>
    </message>
    <message>
        <source>There is a contest in %1 already. Open it, or choose another folder.</source>
        <translation>W %1 są już zawody. Otwórz je albo wybierz inny folder.</translation>
    </message>
    <message>
        <source>Choose at least one server</source>
        <translation>Wybierz co najmniej jeden serwer</translation>
    </message>
    <message>
        <source>The start has passed</source>
        <translation>Czas startu już minął</translation>
    </message>
    <message>
        <source>a port that the host will announce</source>
        <translation>port poda organizator</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>port %1</translation>
    </message>
    <message>
        <source>a turn of %L1 s</source>
        <translation>tura trwa %L1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) a turn</source>
        <translation>
            <numerusform>%n wywołanie na turę</numerusform>
            <numerusform>%n wywołania na turę</numerusform>
            <numerusform>%n wywołań na turę</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tura</numerusform>
            <numerusform>%n tury</numerusform>
            <numerusform>%n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>od %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>do %1</translation>
    </message>
    <message>
        <source>Host:     %1
Login:    %2
Password: %3</source>
        <translation>Host:  %1
Login: %2
Hasło: %3</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Serwery</translation>
    </message>
    <message>
        <source>To play from the console:</source>
        <translation>Aby grać z konsoli:</translation>
    </message>
    <message>
        <source>there is no task called &apos;%1&apos;</source>
        <translation>nie ma zadania o nazwie „%1”</translation>
    </message>
    <message>
        <source>There is no saved contest in %1</source>
        <translation>W %1 nie ma zapisanych zawodów</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>brakuje %1</translation>
    </message>
    <message>
        <source>it names no server or no team</source>
        <translation>nie wymienia żadnego serwera albo żadnej drużyny</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>Plik %1 jest uszkodzony: %2</translation>
    </message>
    <message>
        <source>%1: %2: this change would alter the contest that is saved in %3. Undo it, or name another state folder to start anew.</source>
        <translation>%1: %2: ta zmiana naruszyłaby zawody zapisane w %3. Cofnij ją albo podaj inny folder stanu, by zacząć od nowa.</translation>
    </message>
    <message>
        <source>%1 is damaged or is no saved world: %2</source>
        <translation>Plik %1 jest uszkodzony albo nie jest zapisem świata: %2</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>Nie można użyć %1: %2</translation>
    </message>
    <message>
        <source>In truth it holds %1, and its security is %2</source>
        <translation>Naprawdę mieści %1, a jego zabezpieczenie to %2</translation>
    </message>
    <message>
        <source>What the pilot had learned cannot be read, so it learns anew</source>
        <translation>Nie da się odczytać tego, czego pilot się nauczył, więc uczy się od nowa</translation>
    </message>
    <message>
        <source>a hub, with %1 coors at its doors</source>
        <translation>węzeł; coory u jego wejść: %1</translation>
    </message>
    <message>
        <source>keeping %1 coors from a rival&apos;s hub</source>
        <translation>odcięcie węzła rywala; zatrzymane coory: %1</translation>
    </message>
    <message>
        <source>The move&apos;s first and last square, or all of them: 17-10-3</source>
        <translation>Pierwsze i ostatnie pole ruchu albo wszystkie: 17-10-3</translation>
    </message>
    <message>
        <source>no chain of jumps goes that way</source>
        <translation>żadna seria bić nie prowadzi tą drogą</translation>
    </message>
    <message>
        <source>A move names two squares or more, such as 17-3 or 17-10-3, not &apos;%1&apos;</source>
        <translation>Ruch to co najmniej dwa pola, na przykład 17-3 lub 17-10-3, a nie „%1”</translation>
    </message>
    <message>
        <source>Scales what an upgrade adds to a bank</source>
        <translation>Skaluje to, co modernizacja dodaje bankowi</translation>
    </message>
    <message>
        <source>The lowest security of a new bank</source>
        <translation>Najniższy poziom zabezpieczeń nowego banku</translation>
    </message>
    <message>
        <source>The highest security of a new bank</source>
        <translation>Najwyższy poziom zabezpieczeń nowego banku</translation>
    </message>
    <message>
        <source>The lowest gain of a new bank</source>
        <translation>Najniższy przyrost nowego banku</translation>
    </message>
    <message>
        <source>The highest gain of a new bank</source>
        <translation>Najwyższy przyrost nowego banku</translation>
    </message>
    <message>
        <source>The lowest limit of a new bank</source>
        <translation>Najniższy limit nowego banku</translation>
    </message>
    <message>
        <source>The highest limit of a new bank</source>
        <translation>Najwyższy limit nowego banku</translation>
    </message>
    <message>
        <source>The side of a district, in cells</source>
        <translation>Bok dzielnicy, w polach</translation>
    </message>
    <message>
        <source>The share of the districts that hold nearly all the banks</source>
        <translation>Udział dzielnic, w których stoją prawie wszystkie banki</translation>
    </message>
    <message>
        <source>How alike the banks of one district are</source>
        <translation>Jak podobne są banki jednej dzielnicy</translation>
    </message>
    <message>
        <source>The change in security over 100 steps from the nest, as a share of its range</source>
        <translation>Zmiana zabezpieczeń na 100 kroków od Dziupli, jako część ich zakresu</translation>
    </message>
    <message>
        <source>The same for gains and limits</source>
        <translation>To samo dla przyrostów i limitów</translation>
    </message>
    <message>
        <source>least_%1 must not be above most_%1</source>
        <translation>least_%1 nie może być większe niż most_%1</translation>
    </message>
    <message>
        <source>The results could not be written to standard output: %1</source>
        <translation>Nie udało się zapisać wyników na standardowe wyjście: %1</translation>
    </message>
    <message>
        <source>The limit on open files (ulimit -n) lowers --jobs to %1</source>
        <translation>Limit otwartych plików (ulimit -n) obniża --jobs do %1</translation>
    </message>
    <message>
        <source>Matches that were not played, because a bot never logged in: %1</source>
        <translation>Mecze nierozegrane, bo bot się nie zalogował: %1</translation>
    </message>
    <message>
        <source>The contest is not wholly saved. %1</source>
        <translation>Zawody nie są w całości zapisane. %1</translation>
    </message>
    <message>
        <source>Save a copy of the journal instead, to keep or to send</source>
        <translation>Zamiast tego zapisz kopię dziennika, do zachowania lub wysłania</translation>
    </message>
    <message>
        <source>Give --wire or --copy, not both.</source>
        <translation>Podaj --wire albo --copy, nie oba naraz.</translation>
    </message>
    <message>
        <source>A contest is being played</source>
        <translation>Trwają zawody</translation>
    </message>
    <message numerus="yes">
        <source>%1: the journal lacks %n of its entries</source>
        <translation>
            <numerusform>%1: w dzienniku brakuje %n wpisu</numerusform>
            <numerusform>%1: w dzienniku brakuje %n wpisów</numerusform>
            <numerusform>%1: w dzienniku brakuje %n wpisów</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write %1, because its temporary copy in %2 could not be written. The disk may be full.</source>
        <translation>Nie można zapisać %1, bo nie udało się zapisać tymczasowej kopii w %2. Dysk może być pełny.</translation>
    </message>
    <message>
        <source>Lines that were dropped while the output was blocked: %1</source>
        <translation>Wiersze pominięte, gdy wyjście było zablokowane: %1</translation>
    </message>
    <message>
        <source>Cannot make a process for a bot: %1</source>
        <translation>Nie można utworzyć procesu dla bota: %1</translation>
    </message>
    <message>
        <source>Too many open files: a match needs %1 more, and the limit (ulimit -n) leaves %2</source>
        <translation>Za dużo otwartych plików: mecz potrzebuje jeszcze %1, a limit (ulimit -n) pozwala na %2</translation>
    </message>
    <message>
        <source>Cannot accept a bot&apos;s connection: %1</source>
        <translation>Nie można przyjąć połączenia od bota: %1</translation>
    </message>
    <message>
        <source>Cannot move the earlier journal %1 aside</source>
        <translation>Nie można odłożyć wcześniejszego dziennika %1</translation>
    </message>
    <message>
        <source>There is no %1 on %2 in this time zone, because the clocks go forward for daylight saving. Choose an earlier or a later time.</source>
        <translation>W tej strefie czasowej dnia %2 nie ma godziny %1, bo zegary są przestawiane na czas letni. Wybierz wcześniejszą lub późniejszą godzinę.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>Nie można usunąć %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be changed in the form in which it is written</source>
        <translation>Nie można zmienić klucza %1 w postaci, w jakiej jest zapisany</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>jest pusty</translation>
    </message>
    <message>
        <source>it is empty. If it is a copy, its turns may be in the original&apos;s -wal file</source>
        <translation>jest pusty. Jeśli to kopia, jej tury mogą być w pliku -wal oryginału</translation>
    </message>
    <message>
        <source>%1 is a journal that is in use, or was not closed. Choose another name.</source>
        <translation>%1 to dziennik, który jest w użyciu albo nie został zamknięty. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>This computer cannot be kept awake: %1</source>
        <translation>Nie można zapobiec uśpieniu tego komputera: %1</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>nie rozegrano</translation>
    </message>
    <message>
        <source>%1, seed %2, turn %3: the match of %4 cannot be played. %5</source>
        <translation>%1, ziarno %2, tura %3: nie można rozegrać meczu gracza %4. %5</translation>
    </message>
    <message>
        <source>The referee failed at %1: %2</source>
        <translation>Błąd sędziego przy poleceniu %1: %2</translation>
    </message>
    <message>
        <source>The pilot of team %1 failed: %2</source>
        <translation>Błąd pilota drużyny %1: %2</translation>
    </message>
    <message>
        <source>There is not enough memory for this puzzle.</source>
        <translation>Za mało pamięci na tę układankę.</translation>
    </message>
    <message>
        <source>it is no list</source>
        <translation>nie jest listą</translation>
    </message>
    <message>
        <source>cancels the cage that waits for cave %1</source>
        <translation>odwołuje klatkę czekającą na grotę %1</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Nie ma opcji %1.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 nie przyjmuje wartości.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Wypisz tę pomoc</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Wypisz wersję</translation>
    </message>
    <message>
        <source>Commands (each has its own --help)</source>
        <translation>Polecenia (każde ma własne --help)</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 wymaga wartości.</translation>
    </message>
    <message>
        <source>The quality of a JPEG (default 90)</source>
        <translation>Jakość pliku JPEG (domyślnie 90)</translation>
    </message>
    <message>
        <source>Servers:</source>
        <translation>Serwery:</translation>
    </message>
    <message>
        <source>How much the pilot values money left in near banks for later, short tours</source>
        <translation>Jak wysoko pilot ceni pieniądze zostawione w bliskich bankach na późniejsze, krótkie wyprawy</translation>
    </message>
    <message>
        <source>To the bank that pays best</source>
        <translation>Do najbardziej opłacalnego banku</translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1 s na turę</translation>
    </message>
    <message>
        <source>Contest pace</source>
        <translation>Jak na zawodach</translation>
    </message>
    <message>
        <source>%1: the contest is over, with a last reported score of %L2</source>
        <translation>%1: zawody się skończyły, ostatni podany wynik to %L2</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it, or delete it to have the round made again.</source>
        <translation>Plik %1 jest uszkodzony. Przywróć go albo usuń, aby runda powstała na nowo.</translation>
    </message>
    <message>
        <source>The teams hold the round %1, which cannot be made again here. Put the archives that they were given, and no others, in the contest&apos;s folder of archives.</source>
        <translation>Drużyny mają rundę %1, której nie da się tu odtworzyć. Umieść w folderze archiwów zawodów te archiwa, które im rozdano, i żadnych innych.</translation>
    </message>
    <message>
        <source>There is a journal at %1 already. Choose another name.</source>
        <translation>Dziennik %1 już istnieje. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>The pilot stands in</source>
        <translation>Zastępuje pilot</translation>
    </message>
    <message>
        <source>no bot speaks on port %1</source>
        <translation>żaden bot nie odzywa się na porcie %1</translation>
    </message>
    <message>
        <source>%3: it earned %L1 where %L2 was expected.</source>
        <translation>%3: zysk wyniósł %L1 zamiast oczekiwanych %L2.</translation>
    </message>
    <message>
        <source>%1: a better plan was on offer.</source>
        <translation>%1: do wyboru był lepszy plan.</translation>
    </message>
    <message>
        <source>%2, in turn %L1.</source>
        <translation>%2, w turze %L1.</translation>
    </message>
    <message>
        <source>%3, in turns %L1 to %L2.</source>
        <translation>%3, w turach od %L1 do %L2.</translation>
    </message>
    <message>
        <source>That plan is no longer on offer</source>
        <translation>Tego planu nie ma już w ofercie</translation>
    </message>
    <message>
        <source>Team limit</source>
        <translation>Limit szajek</translation>
    </message>
    <message>
        <source>teams</source>
        <translation>szajek</translation>
    </message>
    <message>
        <source>Sparing near banks</source>
        <translation>Oszczędzanie bliskich banków</translation>
    </message>
    <message>
        <source>Scouting distance</source>
        <translation>Zasięg zwiadu</translation>
    </message>
    <message>
        <source>Share of scouts</source>
        <translation>Udział zwiadowców</translation>
    </message>
    <message>
        <source>Go to %1, %2</source>
        <translation>Idź na %1, %2</translation>
    </message>
    <message>
        <source>Raid %1, %2</source>
        <translation>Napadnij na %1, %2</translation>
    </message>
    <message>
        <source>Explore %L1 cells</source>
        <translation>Zbadaj pola: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Keep robbing %n bank(s)</source>
        <translation>
            <numerusform>Okradaj stale %n bank</numerusform>
            <numerusform>Okradaj stale %n banki</numerusform>
            <numerusform>Okradaj stale %n banków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>waits for %n more hand(s)</source>
        <translation>
            <numerusform>czeka na jeszcze %n osobę</numerusform>
            <numerusform>czeka na jeszcze %n osoby</numerusform>
            <numerusform>czeka na jeszcze %n osób</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %n bank(s)</source>
        <translation>
            <numerusform>Okradnij %n bank</numerusform>
            <numerusform>Okradnij %n banki</numerusform>
            <numerusform>Okradnij %n banków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scout out to %n step(s)</source>
        <translation>
            <numerusform>Zwiad na %n krok</numerusform>
            <numerusform>Zwiad na %n kroki</numerusform>
            <numerusform>Zwiad na %n kroków</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring the loot home</source>
        <translation>Zanieś łup do Dziupli</translation>
    </message>
    <message>
        <source>Bring a team home</source>
        <translation>Sprowadź szajkę do Dziupli</translation>
    </message>
    <message>
        <source>The pilot has not valued it yet</source>
        <translation>Pilot jeszcze go nie wycenił</translation>
    </message>
    <message numerus="yes">
        <source>about %n bank(s) to find</source>
        <translation>
            <numerusform>do znalezienia około %n banku</numerusform>
            <numerusform>do znalezienia około %n banków</numerusform>
            <numerusform>do znalezienia około %n banków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unexplored within that distance: %n cell(s)</source>
        <translation>
            <numerusform>Niezbadane w tej odległości: %n pole</numerusform>
            <numerusform>Niezbadane w tej odległości: %n pola</numerusform>
            <numerusform>Niezbadane w tej odległości: %n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>Farther out, a bank would not pay for the search and the carrying</source>
        <translation>Dalszy bank nie zwróciłby kosztów szukania i noszenia</translation>
    </message>
    <message>
        <source>The pilot sends more scouts or fewer as the work changes</source>
        <translation>Pilot dopasowuje liczbę zwiadowców do ilości pracy</translation>
    </message>
    <message>
        <source>The team has no other plan. Loot scores and thieves are freed only in the nest</source>
        <translation>Szajka nie ma innego planu. Łup liczy się, a złodzieje zwalniają się dopiero w Dziupli</translation>
    </message>
    <message>
        <source>Unless the team turns back soon, the contest will end before its loot is home</source>
        <translation>Jeśli szajka zaraz nie zawróci, zawody skończą się, zanim łup dotrze do Dziupli</translation>
    </message>
    <message>
        <source>It should take about %L1 coins; its thieves would earn about %L2 elsewhere</source>
        <translation>Powinna zabrać około %L1 monet; gdzie indziej jej złodzieje zarobiliby około %L2</translation>
    </message>
    <message numerus="yes">
        <source>Dexterity %1 should open %L2 of %n bank(s)</source>
        <translation>
            <numerusform>Zręczność %1 powinna otworzyć %L2 z %n banku</numerusform>
            <numerusform>Zręczność %1 powinna otworzyć %L2 z %n banków</numerusform>
            <numerusform>Zręczność %1 powinna otworzyć %L2 z %n banków</numerusform>
        </translation>
    </message>
    <message>
        <source>The team can carry %L1</source>
        <translation>Udźwig szajki: %L1</translation>
    </message>
    <message>
        <source>You gave this order, and it aims at no known bank</source>
        <translation>To twój rozkaz, który nie prowadzi do żadnego znanego banku</translation>
    </message>
    <message numerus="yes">
        <source>Never opened, so partly a guess that the visit will settle: %n bank(s)</source>
        <translation>
            <numerusform>Nigdy nieotwarte, więc po części to domysł, który wizyta rozstrzygnie: %n bank</numerusform>
            <numerusform>Nigdy nieotwarte, więc po części to domysł, który wizyta rozstrzygnie: %n banki</numerusform>
            <numerusform>Nigdy nieotwarte, więc po części to domysł, który wizyta rozstrzygnie: %n banków</numerusform>
        </translation>
    </message>
    <message>
        <source>Its earlier trips brought %L1 home</source>
        <translation>Wcześniejsze kursy przyniosły %L1</translation>
    </message>
    <message>
        <source>No plan is running</source>
        <translation>Żaden plan nie jest w toku</translation>
    </message>
    <message>
        <source>Loot of %L1 is far from home near the end</source>
        <translation>Łup (%L1) jest daleko od Dziupli tuż przed końcem</translation>
    </message>
    <message>
        <source>Chance of an upgrade</source>
        <translation>Szansa ulepszenia</translation>
    </message>
    <message>
        <source>Size of an upgrade</source>
        <translation>Wielkość ulepszenia</translation>
    </message>
    <message>
        <source>Lowest security</source>
        <translation>Najniższe zabezpieczenie</translation>
    </message>
    <message>
        <source>Highest security</source>
        <translation>Najwyższe zabezpieczenie</translation>
    </message>
    <message>
        <source>Lowest gain</source>
        <translation>Najniższy przyrost</translation>
    </message>
    <message>
        <source>a turn</source>
        <translation>na turę</translation>
    </message>
    <message>
        <source>Highest gain</source>
        <translation>Najwyższy przyrost</translation>
    </message>
    <message>
        <source>Lowest limit</source>
        <translation>Najniższy limit</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>monet</translation>
    </message>
    <message>
        <source>Highest limit</source>
        <translation>Najwyższy limit</translation>
    </message>
    <message>
        <source>District size</source>
        <translation>Rozmiar dzielnicy</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>pól</translation>
    </message>
    <message>
        <source>Districts with banks</source>
        <translation>Dzielnice z bankami</translation>
    </message>
    <message>
        <source>Likeness in a district</source>
        <translation>Podobieństwo w dzielnicy</translation>
    </message>
    <message>
        <source>Security by distance</source>
        <translation>Zabezpieczenie a odległość</translation>
    </message>
    <message>
        <source>Wealth by distance</source>
        <translation>Bogactwo a odległość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Nest&apos;s row</source>
        <translation>Wiersz Dziupli</translation>
    </message>
    <message>
        <source>Nest&apos;s column</source>
        <translation>Kolumna Dziupli</translation>
    </message>
    <message>
        <source>Bank density</source>
        <translation>Gęstość banków</translation>
    </message>
    <message>
        <source>First recruits</source>
        <translation>Pierwsi rekruci</translation>
    </message>
    <message>
        <source>New recruits</source>
        <translation>Nowi rekruci</translation>
    </message>
    <message>
        <source>Answer: tile %1 belongs at %2, %3°</source>
        <translation>Odpowiedź: kafelek %1 pasuje na %2, %3°</translation>
    </message>
    <message>
        <source>Variety of choice</source>
        <translation>Różnorodność wyboru</translation>
    </message>
    <message>
        <source>Wariness of rivals</source>
        <translation>Ostrożność wobec rywali</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>lewa góra</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>środek góry</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>prawa góra</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>po lewej</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>pośrodku</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>po prawej</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>lewy dół</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>środek dołu</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>prawy dół</translation>
    </message>
    <message numerus="yes">
        <source>Guess your %Ln pin(s)</source>
        <translation>
            <numerusform>Zgadnij %Ln przypięty kafelek</numerusform>
            <numerusform>Zgadnij %Ln przypięte kafelki</numerusform>
            <numerusform>Zgadnij %Ln przypiętych kafelków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln chosen tile(s)</source>
        <translation>
            <numerusform>Ułóż %Ln wybrany kafelek</numerusform>
            <numerusform>Ułóż %Ln wybrane kafelki</numerusform>
            <numerusform>Ułóż %Ln wybranych kafelków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %Ln unsure tile(s)</source>
        <translation>
            <numerusform>Sprawdź %Ln niepewny kafelek</numerusform>
            <numerusform>Sprawdź %Ln niepewne kafelki</numerusform>
            <numerusform>Sprawdź %Ln niepewnych kafelków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %Ln tile(s), %1</source>
        <translation>
            <numerusform>Ułóż %Ln kafelek, %1</numerusform>
            <numerusform>Ułóż %Ln kafelki, %1</numerusform>
            <numerusform>Ułóż %Ln kafelków, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The pilot is valuing it…</source>
        <translation>Pilot go wycenia…</translation>
    </message>
    <message numerus="yes">
        <source>The solver is sure of %L1 of its %Ln tile(s)</source>
        <translation>
            <numerusform>Program jest pewien %L1 z %Ln kafelka</numerusform>
            <numerusform>Program jest pewien %L1 z %Ln kafelków</numerusform>
            <numerusform>Program jest pewien %L1 z %Ln kafelków</numerusform>
        </translation>
    </message>
    <message>
        <source>Expected points: %L1, for guesses: %L2. Only one guess a turn counts</source>
        <translation>Oczekiwane punkty: %L1, liczba prób: %L2. W turze liczy się tylko jedna próba</translation>
    </message>
    <message>
        <source>Rivals are expected to place %L1 tiles a turn, and %L2 of these before us</source>
        <translation>Przewidywane tempo rywali: %L1 na turę; z tych kafelków ułożą przed nami %L2</translation>
    </message>
    <message numerus="yes">
        <source>Surer tiles and earlier plans take the next %Ln guess(es)</source>
        <translation>
            <numerusform>Pewniejsze kafelki i wcześniejsze plany zajmą %Ln najbliższą próbę</numerusform>
            <numerusform>Pewniejsze kafelki i wcześniejsze plany zajmą %Ln najbliższe próby</numerusform>
            <numerusform>Pewniejsze kafelki i wcześniejsze plany zajmą %Ln najbliższych prób</numerusform>
        </translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>kafelków</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Rozmiar kafelka</translation>
    </message>
    <message>
        <source>JPEG quality</source>
        <translation>Jakość JPEG</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Układanki</translation>
    </message>
    <message>
        <source>First round after</source>
        <translation>Pierwsza runda po</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>tur</translation>
    </message>
    <message>
        <source>A round every</source>
        <translation>Runda co</translation>
    </message>
    <message>
        <source>Pause between rounds</source>
        <translation>Przerwa między rundami</translation>
    </message>
    <message>
        <source>Server&apos;s memory</source>
        <translation>Pamięć serwera</translation>
    </message>
    <message>
        <source>Look ahead</source>
        <translation>Horyzont</translation>
    </message>
    <message>
        <source>Caves compared</source>
        <translation>Porównywane groty</translation>
    </message>
    <message>
        <source>caves</source>
        <translation>grot</translation>
    </message>
    <message>
        <source>Herding range</source>
        <translation>Zasięg zaganiania</translation>
    </message>
    <message>
        <source>Hindering rivals</source>
        <translation>Przeszkadzanie rywalom</translation>
    </message>
    <message>
        <source>coors</source>
        <translation>coorów</translation>
    </message>
    <message>
        <source>Energy reserve</source>
        <translation>Zapas energii</translation>
    </message>
    <message>
        <source>Stay in cave %1</source>
        <translation>Zostań w grocie %1</translation>
    </message>
    <message>
        <source>Take the hub at cave %1</source>
        <translation>Zajmij węzeł w grocie %1</translation>
    </message>
    <message>
        <source>Hold the hub at cave %1</source>
        <translation>Trzymaj węzeł w grocie %1</translation>
    </message>
    <message>
        <source>Stay longer in cave %1</source>
        <translation>Zostań dłużej w grocie %1</translation>
    </message>
    <message numerus="yes">
        <source>Hunt for %n turn(s)</source>
        <translation>
            <numerusform>Poluj przez %n turę</numerusform>
            <numerusform>Poluj przez %n tury</numerusform>
            <numerusform>Poluj przez %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>Besiege the hub at cave %1</source>
        <translation>Oblegaj węzeł w grocie %1</translation>
    </message>
    <message>
        <source>No move of the cage would pay for itself now, or it has moved in this turn.</source>
        <translation>Żadne przestawienie klatki się teraz nie opłaca albo już ją przestawiono w tej turze.</translation>
    </message>
    <message>
        <source>It begins when the stay that runs is over, and a stay that you accept later ends it.</source>
        <translation>Zaczyna się po trwającym postoju, a kończy je postój, który przyjmiesz później.</translation>
    </message>
    <message>
        <source>The best caves have lately been worth about %1 coors a turn.</source>
        <translation>Najlepsze groty dawały ostatnio ok. %1 coorów na turę.</translation>
    </message>
    <message>
        <source>%1 coors wait at the hub&apos;s doors.</source>
        <translation>Coory u wejść węzła: %1.</translation>
    </message>
    <message>
        <source>The cage tries the hub in every turn, and takes it once it is free.</source>
        <translation>Klatka co turę próbuje wejść do węzła i zajmie go, gdy się zwolni.</translation>
    </message>
    <message>
        <source>You keep the cage in cave %1</source>
        <translation>Trzymasz klatkę w grocie %1</translation>
    </message>
    <message>
        <source>It goes on until you lift it. The figures are for one stretch of it.</source>
        <translation>Działa, dopóki go nie zdejmiesz. Liczby dotyczą jednego okresu.</translation>
    </message>
    <message>
        <source>A hub collects many coors without herding, so it beats moving about.</source>
        <translation>Węzeł zbiera wiele coorów bez zaganiania, więc daje więcej niż przestawianie klatki.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Kształt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Return of coors</source>
        <translation>Odnawianie stada</translation>
    </message>
    <message>
        <source>Lowest income</source>
        <translation>Najniższy dochód</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energii</translation>
    </message>
    <message>
        <source>Highest income</source>
        <translation>Najwyższy dochód</translation>
    </message>
    <message>
        <source>Price of the cage</source>
        <translation>Cena klatki</translation>
    </message>
    <message>
        <source>Price of a block</source>
        <translation>Cena blokady</translation>
    </message>
    <message>
        <source>Price of a one-way block</source>
        <translation>Cena blokady jednostronnej</translation>
    </message>
    <message>
        <source>Price of a grenade</source>
        <translation>Cena granatu</translation>
    </message>
    <message>
        <source>Price of grain</source>
        <translation>Cena ziarna</translation>
    </message>
    <message>
        <source>The house is your **nest**, and banks are hidden all around it. The pilot offers **plans** in the list. Press **N** to see the first on the map, and **Enter** to accept it.</source>
        <translation>Domek to twoja **Dziupla**, a wokół niej ukryte są banki. Pilot proponuje **plany** na liście. Naciśnij **N**, by zobaczyć pierwszy na mapie, i **Enter**, by go przyjąć.</translation>
    </message>
    <message>
        <source>Now the pilot offers **tours** of those banks. Press **N** to go through them, and **?** to see why each should pay. Accept one with **Enter**.</source>
        <translation>Teraz pilot proponuje **wyprawy** do tych banków. Przeglądaj je klawiszem **N**, a **?** pokaże, czemu każda ma się opłacić. Przyjmij jedną klawiszem **Enter**.</translation>
    </message>
    <message>
        <source>A team is trained for the tour. Its ring fills with loot, which scores when it reaches the nest. **Orders** shows what the plan has earned.</source>
        <translation>Na wyprawę szkolona jest szajka. Jej pierścień wypełnia się łupem, który liczy się po dotarciu do Dziupli. **Rozkazy** pokazują, ile plan zarobił.</translation>
    </message>
    <message>
        <source>You can make a plan of your own. **Click** two banks, and watch the pilot value your draft at the top of the list. Then press **Enter**.</source>
        <translation>Możesz ułożyć własny plan. **Kliknij** dwa banki i zobacz na górze listy, jak pilot go wycenia. Potem naciśnij **Enter**.</translation>
    </message>
    <message>
        <source>The pilot has picked the team, and leads it to just those banks.</source>
        <translation>Pilot dobrał szajkę i prowadzi ją właśnie do tych banków.</translation>
    </message>
    <message>
        <source>You have found banks, accepted a tour and drafted one. In a real game recruits keep coming, so keep accepting plans. To command a team yourself, click it.</source>
        <translation>Banki znalezione, jedna wyprawa przyjęta, a druga ułożona. W prawdziwej grze rekrutów wciąż przybywa, więc przyjmuj kolejne plany. Aby dowodzić szajką, kliknij ją.</translation>
    </message>
    <message>
        <source>The tours under way will finish by themselves. N and Enter start the next.</source>
        <translation>Trwające wyprawy skończą się same. N i Enter zaczyna następną.</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n szajka</numerusform>
            <numerusform>%n szajki</numerusform>
            <numerusform>%n szajek</numerusform>
        </translation>
    </message>
    <message>
        <source>The team cannot open it</source>
        <translation>Szajka go nie otworzy</translation>
    </message>
    <message>
        <source>The team opens it with a chance of %1%</source>
        <translation>Szajka otworzy go z szansą %1%</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>W kolejce</translation>
    </message>
    <message>
        <source>Enter accepts the plan, and Delete rejects it. A click adds a cell or takes one out.</source>
        <translation>Enter przyjmuje plan, a Delete go odrzuca. Kliknięcie dodaje pole albo je usuwa.</translation>
    </message>
    <message>
        <source>Drag it against another fragment to join them, or onto the board to guess it. R turns; Ctrl+drag splits.</source>
        <translation>Przeciągnij go do innego fragmentu, aby je połączyć, albo na planszę, aby go zgadnąć. R obraca; Ctrl+przeciąganie dzieli.</translation>
    </message>
    <message>
        <source>The queue is on hold: press P to have it guessed.</source>
        <translation>Kolejka jest wstrzymana: naciśnij P, aby ją wznowić.</translation>
    </message>
    <message>
        <source>Selected: %L1. Enter makes a plan of them, a drag moves them, Delete rules them out.</source>
        <translation>Zaznaczone: %L1. Enter robi z nich plan, przeciąganie je przenosi, Delete je wyklucza.</translation>
    </message>
    <message>
        <source>A **solver** has put the picture together, and the pilot offers its parts as **plans**. Press **N** to see one on the board, **?** to read why it is worth it, and **Enter** to accept it.</source>
        <translation>**Program** złożył obraz, a pilot proponuje jego części jako **plany**. Naciśnij **N**, aby zobaczyć plan na planszy, **?**, aby przeczytać, czemu się opłaca, i **Enter**, aby go przyjąć.</translation>
    </message>
    <message>
        <source>Tiles that touch on the table are joined. Press **A** to try the tile that fits best: a green seam means that it matches. **Enter** lays it down. Build a fragment of **three tiles**.</source>
        <translation>Kafelki, które stykają się na stole, są połączone. Naciśnij **A**, aby przymierzyć najlepiej pasujący: zielony styk znaczy, że pasuje. **Enter** go kładzie. Zbuduj fragment z **trzech kafelków**.</translation>
    </message>
    <message>
        <source>Your tiles are guessed before any plan&apos;s. If the fragment comes back to the table, the place was wrong: turn it, or try another.</source>
        <translation>Twoje kafelki są zgadywane przed kafelkami z planów. Jeśli fragment wróci na stół, miejsce było złe: obróć go albo spróbuj innego.</translation>
    </message>
    <message>
        <source>You can make a plan yourself. Press **Ctrl+A** to select the rest, and **Enter** to have the pilot value it. A click takes a cell out. **Enter** again accepts it.</source>
        <translation>Plan możesz ułożyć samodzielnie. Naciśnij **Ctrl+A**, aby zaznaczyć resztę, i **Enter**, aby pilot ją wycenił. Kliknięcie usuwa pole. Kolejny **Enter** przyjmuje plan.</translation>
    </message>
    <message>
        <source>An accepted plan runs to its end.</source>
        <translation>Przyjęty plan trwa do końca.</translation>
    </message>
    <message>
        <source>In a contest, a few plans last a whole round. On a hard picture, **Next doubt** takes you to where the solver needs your eye, and **Spread** lays its firm fragments on the table for you to join.</source>
        <translation>Na zawodach kilka planów wystarcza na całą rundę. Przy trudnym obrazie **Zapytaj mnie** prowadzi tam, gdzie program potrzebuje twojego oka, a **Rozłóż** kładzie na stole jego pewne fragmenty, które potem łączysz.</translation>
    </message>
    <message>
        <source>Rivals fill the same board, so be quick: N and Enter start the best plan.</source>
        <translation>Rywale układają tę samą planszę, więc się spiesz: N i Enter uruchamiają najlepszy plan.</translation>
    </message>
    <message>
        <source>The caves around a cage soon run dry, so the pilot offers **plans**, the best first. **Press N** to choose one and see it on the map, **?** to read why, and **Enter** to accept it. Plans cost **energy**, and every turn brings some more.</source>
        <translation>Groty wokół klatki szybko pustoszeją, więc pilot proponuje **plany**, od najlepszego. **Naciśnij N**, aby wybrać plan i zobaczyć go na mapie, **?**, aby poznać powody, i **Enter**, aby go przyjąć. Plany kosztują **energię**, której co turę przybywa.</translation>
    </message>
    <message>
        <source>The pilot carries your plan out, and then waits for the next. **Orders** tells what it earned. **Delete** rejects an offer, and a **hunt** lets the pilot pick the caves for some turns.</source>
        <translation>Pilot wykonuje twój plan i czeka na następny. **Rozkazy** pokazują, ile plan przyniósł. **Delete** odrzuca propozycję, a **polowanie** pozwala pilotowi przez kilka tur samemu wybierać groty.</translation>
    </message>
    <message>
        <source>You caught those coors yourself. In a real game rivals want the same caves: an orange diamond marks a rival&apos;s cage. **F1** lists the marks and keys.</source>
        <translation>Te coory to twój własny połów. W prawdziwej grze rywale chcą tych samych grot: pomarańczowy romb oznacza klatkę rywala. **F1** pokazuje oznaczenia i klawisze.</translation>
    </message>
    <message>
        <source>no gain for our cage</source>
        <translation>bez zysku dla naszej klatki</translation>
    </message>
    <message>
        <source>expected catch %1</source>
        <translation>spodziewany połów %1</translation>
    </message>
    <message>
        <source>not among the pilot&apos;s best caves</source>
        <translation>nie należy do najlepszych grot pilota</translation>
    </message>
    <message numerus="yes">
        <source>about %L1 coors in %n turn(s) with closures</source>
        <translation>
            <numerusform>z zaganianiem ok. %L1 coorów w %n turę</numerusform>
            <numerusform>z zaganianiem ok. %L1 coorów w %n tury</numerusform>
            <numerusform>z zaganianiem ok. %L1 coorów w %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to see what a stay in cave %1 is worth; Enter then accepts it</source>
        <translation>Kliknij, aby wycenić postój w grocie %1; Enter go przyjmie</translation>
    </message>
    <message>
        <source>%1: costs %L2 energy, %3</source>
        <translation>%1: koszt %L2 energii, %3</translation>
    </message>
    <message>
        <source>Try the likeliest unsure tiles</source>
        <translation>Sprawdź najlepsze z niepewnych</translation>
    </message>
    <message>
        <source>Our guesses are only %L1% sure</source>
        <translation>Zgadujemy z pewnością tylko %L1%</translation>
    </message>
    <message numerus="yes">
        <source>Then hunt for %n turn(s)</source>
        <translation>
            <numerusform>Potem poluj przez %n turę</numerusform>
            <numerusform>Potem poluj przez %n tury</numerusform>
            <numerusform>Potem poluj przez %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>Our guess</source>
        <translation>Nasza próba</translation>
    </message>
    <message>
        <source>N chooses a plan, and Enter accepts it. Z opens the tray, to place tiles by hand.</source>
        <translation>N wybiera plan, a Enter go przyjmuje. Z otwiera tacę do ręcznego układania.</translation>
    </message>
    <message>
        <source>N shows the next plan, and Delete rejects it.</source>
        <translation>N pokazuje następny plan, a Delete go odrzuca.</translation>
    </message>
    <message>
        <source>The pilot guesses one tile of the plan in each turn. Each blue dot is a point.</source>
        <translation>Pilot zgaduje jeden kafelek planu na turę. Każda niebieska kropka to punkt.</translation>
    </message>
    <message>
        <source>You can also play by hand. Press **Z** to open the **tray**, and **drag a tile** from it onto the dotted **table** under the board. The table is for trying things: nothing on it is guessed.</source>
        <translation>Możesz też grać ręcznie. Naciśnij **Z**, aby otworzyć **tacę**, i **przeciągnij z niej kafelek** na kropkowany **stół** pod planszą. Stół służy do prób: nic z niego nie jest zgadywane.</translation>
    </message>
    <message>
        <source>The blue square with bars is your cage, and the blue arrows are the coors on their way to it. Each one that arrives is a point: see the score at the top right.</source>
        <translation>Niebieski kwadrat z kratami to twoja klatka, a niebieskie strzałki to coory, które do niej zmierzają. Każdy złapany to punkt: wynik jest w prawym górnym rogu.</translation>
    </message>
    <message>
        <source>Press N and Enter to accept the best plan.</source>
        <translation>Naciśnij N i Enter, aby przyjąć najlepszy plan.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Likely rival</source>
        <translation>Zapewne rywal</translation>
    </message>
    <message>
        <source>Coors in a cave</source>
        <translation>Coory w grocie</translation>
    </message>
    <message>
        <source>Coors on their way</source>
        <translation>Coory w drodze</translation>
    </message>
    <message numerus="yes">
        <source>Test %n bank(s)</source>
        <translation>
            <numerusform>Sprawdź %n bank</numerusform>
            <numerusform>Sprawdź %n banki</numerusform>
            <numerusform>Sprawdź %n banków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n step(s) %2</source>
        <translation>
            <numerusform>%1, %n krok na %2</numerusform>
            <numerusform>%1, %n kroki na %2</numerusform>
            <numerusform>%1, %n kroków na %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scout(s)</source>
        <translation>
            <numerusform>%n zwiadowca</numerusform>
            <numerusform>%n zwiadowców</numerusform>
            <numerusform>%n zwiadowców</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search lasts %n turn(s)</source>
        <translation>
            <numerusform>Zwiad trwa %n turę</numerusform>
            <numerusform>Zwiad trwa %n tury</numerusform>
            <numerusform>Zwiad trwa %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>The visit should tell the pilot more about the security and the money</source>
        <translation>Wizyta powinna powiedzieć pilotowi więcej o zabezpieczeniach i pieniądzach</translation>
    </message>
    <message>
        <source>The risk is %L1% that no bank opens</source>
        <translation>Ryzyko, że żaden bank się nie otworzy, wynosi %L1%</translation>
    </message>
    <message>
        <source>One thief is idle</source>
        <translation>Jeden złodziej jest bez pracy</translation>
    </message>
    <message>
        <source>%L1 thieves are idle</source>
        <translation>%L1 złodziei jest bez pracy</translation>
    </message>
    <message>
        <source>Where our coins came from</source>
        <translation>Skąd mamy monety</translation>
    </message>
    <message>
        <source>%L1 idle</source>
        <translation>%L1 bez pracy</translation>
    </message>
    <message>
        <source>The cage cannot move yet</source>
        <translation>Klatki nie można jeszcze przenieść</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Populacja</translation>
    </message>
    <message>
        <source>Coins a turn</source>
        <translation>Monet na turę</translation>
    </message>
    <message>
        <source>%L1 coors expected at once</source>
        <translation>Coory spodziewane od razu: %L1</translation>
    </message>
    <message>
        <source>%1, and %L2 more with closures</source>
        <translation>%1, a z zamknięciami o %L2 więcej</translation>
    </message>
    <message>
        <source>%L1 more coors expected</source>
        <translation>Spodziewane dodatkowe coory: %L1</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Ręcznie</translation>
    </message>
    <message>
        <source>NE</source>
        <translation>pn.-wsch.</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>pd.-wsch.</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>pd.-zach.</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>pn.-zach.</translation>
    </message>
    <message>
        <source>Team of %L1</source>
        <translation>Szajka: %L1 os.</translation>
    </message>
    <message numerus="yes">
        <source>The trip lasts %n turn(s), at %L1 coins a turn. Tours that leave together are ranked by this</source>
        <translation>
            <numerusform>Wyprawa trwa %n turę i daje %L1 monety na turę. To ustala kolejność wypraw, które ruszają razem</numerusform>
            <numerusform>Wyprawa trwa %n tury i daje %L1 monety na turę. To ustala kolejność wypraw, które ruszają razem</numerusform>
            <numerusform>Wyprawa trwa %n tur i daje %L1 monety na turę. To ustala kolejność wypraw, które ruszają razem</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% sure</source>
        <translation>pewność %L1%</translation>
    </message>
    <message numerus="yes">
        <source>due in %Ln turn(s)</source>
        <translation>
            <numerusform>za %Ln turę</numerusform>
            <numerusform>za %Ln tury</numerusform>
            <numerusform>za %Ln tur</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Celność (%)</translation>
    </message>
    <message>
        <source>%1 energy</source>
        <translation>%1 energii</translation>
    </message>
    <message>
        <source>One more turn, after the planned ones</source>
        <translation>Jeszcze jedna tura po zaplanowanych</translation>
    </message>
    <message>
        <source>It should catch %1 coors for %2 energy.</source>
        <translation>Oczekiwany połów: %1, za %2 energii.</translation>
    </message>
    <message>
        <source>Grenades keep the owner from catching anything, so that it may leave.</source>
        <translation>Granaty nie dają właścicielowi nic złapać, więc może odejść.</translation>
    </message>
    <message>
        <source>%1 energy is unused</source>
        <translation>Nieużyta energia: %1</translation>
    </message>
    <message>
        <source>Coors there now: %1. After the first move: about %2. Our catch in the whole stay: %3.</source>
        <translation>Coory teraz: %1. Po pierwszym ruchu: około %2. Nasz połów przez cały postój: %3.</translation>
    </message>
    <message>
        <source>Ranked by its gain over the usual use of that energy and time: %1.</source>
        <translation>O kolejności decyduje zysk ponad zwykłe użycie tej energii i czasu: %1.</translation>
    </message>
    <message>
        <source>A rival is first in %1% of cases, which costs no energy.</source>
        <translation>Rywal jest pierwszy w %1% przypadków, co nie kosztuje energii.</translation>
    </message>
    <message>
        <source>Plan %1</source>
        <translation>Plan %1</translation>
    </message>
    <message>
        <source>Open: %L1</source>
        <translation>Wolne: %L1</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Nasze</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rywale</translation>
    </message>
    <message>
        <source>Runner-up: %1 (+%L2, %3)</source>
        <translation>Drugi w kolejności: %1 (+%L2, %3)</translation>
    </message>
    <message>
        <source>Our cage</source>
        <translation>Nasza klatka</translation>
    </message>
    <message>
        <source>Plans further away</source>
        <translation>Dalsze plany</translation>
    </message>
    <message>
        <source>missing %L1 points a turn</source>
        <translation>tracimy %L1 pkt na turę</translation>
    </message>
    <message>
        <source>N</source>
        <translation>pn.</translation>
    </message>
    <message>
        <source>E</source>
        <translation>wsch.</translation>
    </message>
    <message>
        <source>S</source>
        <translation>pd.</translation>
    </message>
    <message>
        <source>W</source>
        <translation>zach.</translation>
    </message>
    <message numerus="yes">
        <source>Rob %Ln coin(s)</source>
        <translation>
            <numerusform>Zrabuj %Ln monetę</numerusform>
            <numerusform>Zrabuj %Ln monety</numerusform>
            <numerusform>Zrabuj %Ln monet</numerusform>
        </translation>
    </message>
    <message>
        <source>turn %L1</source>
        <translation>tura %L1</translation>
    </message>
    <message>
        <source>+%L1/turn</source>
        <translation>+%L1/turę</translation>
    </message>
    <message numerus="yes">
        <source>Takes %Ln turn(s)</source>
        <translation>
            <numerusform>Trwa %Ln turę</numerusform>
            <numerusform>Trwa %Ln tury</numerusform>
            <numerusform>Trwa %Ln tur</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to cave %1</source>
        <translation>Przejdź do groty %1</translation>
    </message>
    <message>
        <source>The pilot picks the caves</source>
        <translation>Groty wybiera pilot</translation>
    </message>
    <message>
        <source>Ours in this picture: %L1</source>
        <translation>Nasze w tym obrazie: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Cave %1: +%L2 in %n turn(s)</source>
        <translation>
            <numerusform>Grota %1: +%L2 w %n turę</numerusform>
            <numerusform>Grota %1: +%L2 w %n tury</numerusform>
            <numerusform>Grota %1: +%L2 w %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% risk</source>
        <translation>ryzyko %L1%</translation>
    </message>
    <message>
        <source>%1% risk</source>
        <translation>ryzyko %1%</translation>
    </message>
    <message>
        <source>The cage has no plan</source>
        <translation>Klatka nie ma planu</translation>
    </message>
    <message>
        <source>Plan %1: %L2 when we get there</source>
        <translation>Plan %1: %L2 po dotarciu</translation>
    </message>
    <message>
        <source>All rivals together: %L1</source>
        <translation>Wszyscy rywale razem: %L1</translation>
    </message>
    <message>
        <source>Change the world or the players; may be repeated</source>
        <translation>Zmień świat lub graczy; można powtarzać</translation>
    </message>
    <message>
        <source>Enter a player with each value; may be repeated</source>
        <translation>Zgłoś gracza z każdą z wartości; można powtarzać</translation>
    </message>
    <message>
        <source>Search for the best value; may be repeated (default seeds: 1-100)</source>
        <translation>Szukaj najlepszej wartości; można powtarzać (domyślne ziarna: 1-100)</translation>
    </message>
    <message>
        <source>Where --tune saves its progress (default: the current folder)</source>
        <translation>Gdzie --tune zapisuje postęp (domyślnie: bieżący folder)</translation>
    </message>
    <message>
        <source>Any other {NAME} is a parameter of the bot. A short name for tables and files may
come first, as in mine=bot:COMMAND.</source>
        <translation>Każde inne {NAME} jest parametrem bota. Na początku może stać krótka nazwa do tabel
i plików, na przykład mine=bot:COMMAND.</translation>
    </message>
    <message>
        <source>Failures of %1: %2</source>
        <translation>Awarie gracza %1: %2</translation>
    </message>
    <message>
        <source>The same search is running already, and writes to %1</source>
        <translation>To samo wyszukiwanie już trwa i zapisuje do %1</translation>
    </message>
    <message>
        <source>On seeds that the search did not see, the values that it found are better:</source>
        <translation>Na ziarnach, których wyszukiwanie nie widziało, znalezione wartości są lepsze:</translation>
    </message>
    <message>
        <source>Nothing was gained: the search ended at the starting values:</source>
        <translation>Nic nie zyskano: wyszukiwanie skończyło na wartościach początkowych:</translation>
    </message>
    <message>
        <source>No gain was shown on seeds that the search did not see. More --seeds may show a small one.
Keep the starting values:</source>
        <translation>Na ziarnach, których wyszukiwanie nie widziało, nie wykazano zysku. Więcej --seeds może wykazać niewielki.
Zostań przy wartościach początkowych:</translation>
    </message>
    <message>
        <source>Saving each match in %1, so that the same command can resume</source>
        <translation>Każdy mecz jest zapisywany w %1, więc to samo polecenie wznowi pracę</translation>
    </message>
    <message>
        <source>Resuming after match %1. If a player has changed since, stop and delete %2</source>
        <translation>Wznawianie po meczu %1. Jeśli gracz się od tego czasu zmienił, przerwij i usuń %2</translation>
    </message>
    <message>
        <source>The search cannot go on: a bot never logged in</source>
        <translation>Nie można szukać dalej: bot się nie zalogował</translation>
    </message>
    <message>
        <source>Round %1 of %2: %3</source>
        <translation>Runda %1 z %2: %3</translation>
    </message>
    <message>
        <source>Run the same command to resume</source>
        <translation>Aby wznowić, uruchom to samo polecenie</translation>
    </message>
    <message>
        <source>This contest is played without pilots (the profile says pilots = false). Run your own bot with &apos;beetledeck-cli relay SERVER --profile FILE --bot COMMAND&apos;, or play by hand with &apos;beetledeck --profile FILE&apos;</source>
        <translation>Te zawody są rozgrywane bez pilotów (w profilu jest pilots = false). Uruchom własnego bota poleceniem &apos;beetledeck-cli relay SERVER --profile FILE --bot COMMAND&apos; albo graj ręcznie poleceniem &apos;beetledeck --profile FILE&apos;</translation>
    </message>
    <message>
        <source>The profile has several games, so name the servers that this bot plays</source>
        <translation>Profil ma kilka gier, więc podaj serwery, na których gra ten bot</translation>
    </message>
    <message>
        <source>This contest is played without pilots, so none takes over</source>
        <translation>Te zawody są rozgrywane bez pilotów, więc żaden nie zastąpi bota</translation>
    </message>
    <message>
        <source>%1 holds a warm-up until its start, at %2</source>
        <translation>%1 prowadzi rozgrzewkę aż do startu: %2</translation>
    </message>
    <message>
        <source>The warm-up goes on until you start the contest, from another terminal: %1</source>
        <translation>Rozgrzewka trwa, dopóki nie rozpoczniesz zawodów z innego terminala: %1</translation>
    </message>
    <message>
        <source>%1 is saved. If it is being served, that program says whether it accepts the change.</source>
        <translation>Zapisano %1. Jeśli te zawody są uruchomione, tamten program poda, czy przyjął zmianę.</translation>
    </message>
    <message>
        <source>Each team&apos;s game is in its own folder in %1</source>
        <translation>Gra każdej drużyny jest w jej własnym folderze w %1</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be given together</source>
        <translation>Nie można podać naraz --%1 i --%2</translation>
    </message>
    <message>
        <source>--%1 needs --contest</source>
        <translation>--%1 wymaga --contest</translation>
    </message>
    <message>
        <source>Only write every round&apos;s archive and each team&apos;s zip, to hand out</source>
        <translation>Tylko zapisz archiwa wszystkich rund i plik zip każdej drużyny, do rozdania</translation>
    </message>
    <message>
        <source>Only set the contest file&apos;s start_time to now, which ends the warm-up</source>
        <translation>Tylko ustaw start_time w pliku zawodów na teraz, co kończy rozgrzewkę</translation>
    </message>
    <message>
        <source>Only move the end in the contest file by that many minutes</source>
        <translation>Tylko przesuń koniec w pliku zawodów o tyle minut</translation>
    </message>
    <message>
        <source>Only write each team&apos;s game from the saved contest, as journals</source>
        <translation>Tylko zapisz grę każdej drużyny z zapisanych zawodów, jako dzienniki</translation>
    </message>
    <message>
        <source>A profile. If no SERVER is named, every server that it enables is taken</source>
        <translation>Profil. Jeśli nie podano SERVER, brane są wszystkie włączone w nim serwery</translation>
    </message>
    <message>
        <source>The profile enables no server, so name one</source>
        <translation>Profil nie włącza żadnego serwera, więc podaj któryś</translation>
    </message>
    <message>
        <source>Bot stopped</source>
        <translation>Bot zatrzymany</translation>
    </message>
    <message>
        <source>it waits for you to type</source>
        <translation>czeka, aż coś wpiszesz</translation>
    </message>
    <message>
        <source>A short name has 1 to %1 characters: %2</source>
        <translation>Krótka nazwa ma od 1 do %1 znaków: %2</translation>
    </message>
    <message>
        <source>{%1} takes one word without quotes, braces or backslashes, not &apos;%2&apos;</source>
        <translation>{%1} przyjmuje jedno słowo bez cudzysłowów, klamer i ukośników wstecznych, a nie &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Nothing fills {%1} in &apos;%2&apos;. Give it a value with --set %1=VALUE, or with --sweep for an entrant. Only {host}, {port}, {login} and {archives} need none.</source>
        <translation>Nic nie wypełnia {%1} w &apos;%2&apos;. Podaj wartość przez --set %1=WARTOŚĆ albo, dla uczestnika, przez --sweep. Tylko {host}, {port}, {login} i {archives} jej nie wymagają.</translation>
    </message>
    <message>
        <source>%1 %2: no entrant has this parameter, or {%2} in its command.</source>
        <translation>%1 %2: żaden uczestnik nie ma tego parametru ani {%2} w swoim poleceniu.</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Znane: %1</translation>
    </message>
    <message>
        <source>--tune takes one entrant, and neither --sweep nor --together</source>
        <translation>--tune przyjmuje jednego uczestnika, bez --sweep i --together</translation>
    </message>
    <message>
        <source>--tune takes at most %1 parameters</source>
        <translation>--tune przyjmuje najwyżej %1 parametrów</translation>
    </message>
    <message>
        <source>%1: whole numbers from %2 to %3, starting at %4</source>
        <translation>%1: liczby całkowite od %2 do %3, na początek %4</translation>
    </message>
    <message>
        <source>%1: real numbers from %2 to %3, starting at %4</source>
        <translation>%1: liczby rzeczywiste od %2 do %3, na początek %4</translation>
    </message>
    <message>
        <source>--tune takes a rising range, such as depth=1..8 or risk=0.0..1.0, not &apos;%1&apos;</source>
        <translation>--tune przyjmuje rosnący zakres, na przykład depth=1..8 lub risk=0.0..1.0, a nie &apos;%1&apos;</translation>
    </message>
    <message>
        <source>To be tuned, %1 must start at a number, not &apos;%2&apos;</source>
        <translation>Do strojenia %1 musi zaczynać od liczby, a nie od &apos;%2&apos;</translation>
    </message>
    <message>
        <source>The bot %1</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>Rival 1</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>A team needs a password, and a login without spaces</source>
        <translation>Drużyna musi mieć hasło i login bez spacji</translation>
    </message>
    <message>
        <source>Another team has the login %1</source>
        <translation>Inna drużyna ma już login %1</translation>
    </message>
    <message>
        <source>a name may have at most %1 characters</source>
        <translation>limit znaków w nazwie to %1</translation>
    </message>
    <message>
        <source>another team has this name</source>
        <translation>inna drużyna ma tę samą nazwę</translation>
    </message>
    <message>
        <source>anyone may read this folder, so it must not hold %1</source>
        <translation>ten folder może czytać każdy, więc nie może on zawierać %1</translation>
    </message>
    <message>
        <source>A copy of the archives for each team would take over 1 GiB, so the zips are without them. Give every team the folder %1 too.</source>
        <translation>Kopie archiwów dla wszystkich drużyn zajęłyby ponad 1 GiB, więc pliki zip ich nie zawierają. Daj każdej drużynie także folder %1.</translation>
    </message>
    <message>
        <source>To run a starter bot, whose first lines say what it needs:</source>
        <translation>Uruchomienie bota startowego (jego pierwsze wiersze mówią, czego potrzebuje):</translation>
    </message>
    <message>
        <source>Put the host&apos;s archives in a folder called archives, beside the profile.</source>
        <translation>Umieść archiwa od organizatora w folderze archives, obok profilu.</translation>
    </message>
    <message>
        <source>INFO tells a round&apos;s archive and, once the round opens, its password. They are zips with AES-256.
The console opens them, and so do these; unzip and Python&apos;s zipfile do not:</source>
        <translation>INFO podaje archiwum rundy, a po jej otwarciu także hasło. To pliki zip z szyfrem AES-256.
Otwiera je konsola oraz poniższe narzędzia; unzip i zipfile z Pythona ich nie otworzą:</translation>
    </message>
    <message>
        <source>Run these commands in the folder that holds this sheet.</source>
        <translation>Te polecenia uruchamiaj w folderze, w którym jest ta karta.</translation>
    </message>
    <message>
        <source>To check the link:</source>
        <translation>Sprawdzenie łącza:</translation>
    </message>
    <message>
        <source>The rules and the starter bots are in your team&apos;s zip. Ask the host for it.</source>
        <translation>Zasady i boty startowe są w pliku zip waszej drużyny. Poproś o niego organizatora.</translation>
    </message>
    <message>
        <source>The rules and the commands are in rules.md. Where the two differ, this sheet&apos;s ports and limits apply.</source>
        <translation>Zasady i polecenia opisuje rules.md. W razie różnic obowiązują porty i limity z tej karty.</translation>
    </message>
    <message>
        <source>Play by hand or with a bot of your own. Beetledeck&apos;s pilots are not allowed.</source>
        <translation>Grajcie ręcznie albo własnym botem. Piloty Beetledecka są niedozwolone.</translation>
    </message>
    <message>
        <source>Until the start you can warm up on other worlds, for no points. At the start every connection
is closed once. The console and the starters connect again by themselves.</source>
        <translation>Do startu trwa rozgrzewka na innych światach, bez punktów. W chwili startu każde połączenie
jest raz zamykane. Konsola i boty startowe same łączą się ponownie.</translation>
    </message>
    <message>
        <source>Before the start and after the end, connections are closed at once.</source>
        <translation>Przed startem i po końcu połączenia są od razu zamykane.</translation>
    </message>
    <message>
        <source>The calls of all your connections to a server count together, and WAIT is one of them.
You may have %1 connections to each.</source>
        <translation>Wywołania ze wszystkich waszych połączeń z serwerem liczą się razem, a WAIT jest jednym z nich.
Limit połączeń z każdym serwerem to %1.</translation>
    </message>
    <message>
        <source>The host may move the end. The command TURNS_LEFT tells how many turns remain, the current one included.</source>
        <translation>Organizator może przesunąć koniec. Polecenie TURNS_LEFT podaje liczbę pozostałych tur, wraz z bieżącą.</translation>
    </message>
    <message>
        <source>No turn of this contest has been played</source>
        <translation>W tych zawodach nie rozegrano jeszcze żadnej tury</translation>
    </message>
    <message>
        <source>The contest in %1 is being served already, by process %2</source>
        <translation>Zawody z %1 prowadzi już proces %2</translation>
    </message>
    <message>
        <source>Cannot write in the state folder %1</source>
        <translation>Nie można pisać w folderze stanu %1</translation>
    </message>
    <message>
        <source>%1 holds the results of another contest, or later ones than this contest has saved. Move that file away, or name another for the results.</source>
        <translation>%1 zawiera wyniki innych zawodów albo późniejsze niż zapisany stan tych zawodów. Przenieś ten plik albo podaj inny plik wyników.</translation>
    </message>
    <message>
        <source>this cannot change while the contest is being served</source>
        <translation>tego nie można zmienić, gdy zawody są uruchomione</translation>
    </message>
    <message>
        <source>after the start a team cannot be removed, and its login cannot change</source>
        <translation>po starcie nie można usunąć drużyny ani zmienić jej loginu</translation>
    </message>
    <message>
        <source>the contest is over, so no team can be added</source>
        <translation>zawody się skończyły, więc nie można dodać drużyny</translation>
    </message>
    <message>
        <source>%1 has started already</source>
        <translation>%1 już wystartował</translation>
    </message>
    <message>
        <source>%1 has ended, and cannot be reopened</source>
        <translation>%1 zakończył grę i nie można go otworzyć ponownie</translation>
    </message>
    <message>
        <source>%1 is at turn %2 already</source>
        <translation>%1 jest już w turze %2</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>usunięto drużynę %1</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>dodano drużynę %1</translation>
    </message>
    <message>
        <source>%1 has a new password, and must connect again</source>
        <translation>%1 ma nowe hasło i musi połączyć się ponownie</translation>
    </message>
    <message>
        <source>%1 is now called %2</source>
        <translation>%1 nazywa się teraz %2</translation>
    </message>
    <message>
        <source>The start has moved</source>
        <translation>Przesunięto start</translation>
    </message>
    <message>
        <source>The end has moved</source>
        <translation>Przesunięto koniec</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Klasyfikacja końcowa</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Rozgrzewka</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>Start: %1</translation>
    </message>
    <message>
        <source>Starting soon</source>
        <translation>Zaraz start</translation>
    </message>
    <message>
        <source>%L1 min left</source>
        <translation>Do końca %L1 min</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Trwa gra</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Updated at %1</source>
        <translation>Stan z godziny %1</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) behind</source>
        <translation>
            <numerusform>%n tura opóźnienia</numerusform>
            <numerusform>%n tury opóźnienia</numerusform>
            <numerusform>%n tur opóźnienia</numerusform>
        </translation>
    </message>
    <message>
        <source>The line of %1 has more than a name, a login and a password</source>
        <translation>Wiersz drużyny %1 zawiera więcej niż nazwę, login i hasło</translation>
    </message>
    <message>
        <source>Each team needs a name of at most %1 characters</source>
        <translation>Każda drużyna musi mieć nazwę; limit znaków to %1</translation>
    </message>
    <message>
        <source>Only %1 lines a turn are shown</source>
        <translation>Pokazywane jest tylko %1 wierszy na turę</translation>
    </message>
    <message>
        <source>Not drawn: %1</source>
        <translation>Nie narysowano: %1</translation>
    </message>
    <message>
        <source>a turn has at most %1 drawings</source>
        <translation>tura ma najwyżej %1 rysunków</translation>
    </message>
    <message>
        <source>a bot has at most %1 charts</source>
        <translation>bot ma najwyżej %1 wykresów</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Dodaj drużynę</translation>
    </message>
    <message>
        <source>Change a team</source>
        <translation>Zmień drużynę</translation>
    </message>
    <message>
        <source>Make up another</source>
        <translation>Wylosuj inne</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>A new password closes this team&apos;s connections, and no others.</source>
        <translation>Nowe hasło zamyka połączenia tej drużyny i żadnej innej.</translation>
    </message>
    <message>
        <source>Remove the team</source>
        <translation>Usuń drużynę</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Move the end</source>
        <translation>Przesuń koniec</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>Później o</translation>
    </message>
    <message>
        <source>From now</source>
        <translation>Od teraz</translation>
    </message>
    <message>
        <source>A negative number makes it earlier. Nobody is disconnected.</source>
        <translation>Liczba ujemna przyspiesza koniec. Nikt nie zostanie rozłączony.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Przesuń</translation>
    </message>
    <message>
        <source>Drag a tile from the tray onto the board to guess it. Z opens and closes the tray.</source>
        <translation>Przeciągnij kafelek z tacy na planszę, by go zgadnąć. Z otwiera i zamyka tacę.</translation>
    </message>
    <message>
        <source>%1: costs %L2 energy</source>
        <translation>%1: kosztuje %L2 energii</translation>
    </message>
    <message>
        <source>the start must not be in the past</source>
        <translation>początek nie może być w przeszłości</translation>
    </message>
    <message>
        <source>%1 is not a page of standings. Move it, or name another public folder.</source>
        <translation>%1 nie jest stroną z wynikami. Przenieś ten plik albo wskaż inny folder publiczny.</translation>
    </message>
    <message>
        <source>The server has a new world, as after a warm-up. The old journal is kept as %1</source>
        <translation>Serwer ma nowy świat, jak po rozgrzewce. Stary dziennik zachowano jako %1</translation>
    </message>
    <message>
        <source>To run your bot with a journal, and restart it when it crashes:</source>
        <translation>Aby uruchomić własnego bota z dziennikiem i wznawiać go po awarii:</translation>
    </message>
    <message>
        <source>--tile takes PIXELS or WIDTHxHEIGHT, such as 64 or 80x40, not &apos;%1&apos;</source>
        <translation>--tile przyjmuje PIKSELE lub SZEROKOŚĆxWYSOKOŚĆ, np. 64 lub 80x40, a nie „%1”</translation>
    </message>
    <message>
        <source>A grid of %1 has %2 cells, but there are %3 tiles of %4 pixels.</source>
        <translation>Liczba pól siatki %1 to %2, a liczba kafelków o rozmiarze %4 pikseli to %3.</translation>
    </message>
    <message>
        <source>the grid is in doubt, as no size of tile stands out. Give --grid, as in --grid 24x18, or --tile, as in --tile 80x40.</source>
        <translation>siatka jest niepewna, bo żaden rozmiar kafelka się nie wyróżnia. Podaj --grid, np. --grid 24x18, albo --tile, np. --tile 80x40.</translation>
    </message>
    <message>
        <source>tiles of %1 pixels do not fill an image of %2x%3.</source>
        <translation>kafelki o rozmiarze %1 pikseli nie wypełniają obrazu %2x%3.</translation>
    </message>
    <message>
        <source>The grid is %1, with tiles of %2 pixels</source>
        <translation>Siatka to %1, z kafelkami o rozmiarze %2 pikseli</translation>
    </message>
    <message>
        <source>--tile is for an image. In a folder, each file is a tile.</source>
        <translation>--tile dotyczy obrazu. W folderze każdy plik jest kafelkiem.</translation>
    </message>
    <message>
        <source>Name one image, or one folder of tiles, to solve. See --help.</source>
        <translation>Podaj jeden obraz albo jeden folder kafelków do ułożenia. Zobacz --help.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wczytywanie</translation>
    </message>
    <message>
        <source>The frame is %1</source>
        <translation>Ramka to %1</translation>
    </message>
    <message>
        <source>There is nothing to go on: the tiles are blank or unrelated, so this order is a guess.</source>
        <translation>Nie ma się na czym oprzeć: kafelki są puste lub niepowiązane, więc ten układ jest zgadnięty.</translation>
    </message>
    <message>
        <source>Puts shuffled, turned tiles together: squares, oblongs or strips, in one JPEG or PNG or in a
folder with a file for each. Prints a line a tile: kp wp korg worg rot confidence, and then
its file if it has one. The first five are the arguments of GUESS.</source>
        <translation>Układa potasowane i obrócone kafelki: kwadraty, prostokąty lub paski, z jednego pliku JPEG lub PNG
albo z folderu z plikiem na każdy. Wypisuje wiersz na kafelek: kp wp korg worg rot pewność, a potem
jego plik, jeśli go ma. Pierwszych pięć to argumenty GUESS.</translation>
    </message>
    <message>
        <source>The solved picture&apos;s frame, in tiles (default: found)</source>
        <translation>Ramka ułożonego obrazu, w kafelkach (domyślnie: wykrywana)</translation>
    </message>
    <message>
        <source>A tile&apos;s pixels, or one number for a square (default: found)</source>
        <translation>Rozmiar kafelka w pikselach albo jedna liczba dla kwadratu (domyślnie: wykrywany)</translation>
    </message>
    <message>
        <source>Limits: %1 tiles of one size, %2 to %3 pixels wide and up to %4 long, and %5 million pixels in all.</source>
        <translation>Limity: %1 kafelków jednego rozmiaru, o szerokości od %2 do %3 pikseli i długości do %4, oraz %5 mln pikseli łącznie.</translation>
    </message>
    <message>
        <source>A first guess. The pilot finds the server&apos;s limit in play</source>
        <translation>Wstępne założenie. Pilot ustala limit serwera w trakcie gry</translation>
    </message>
    <message>
        <source>At 1, scouts go as far as a bank still pays for the trip</source>
        <translation>Przy 1 zwiadowcy idą tak daleko, jak bank jeszcze zwraca koszt wyprawy</translation>
    </message>
    <message>
        <source>The tiles must be of one size, but %1 has %2x%3 pixels and %4 has %5x%6.</source>
        <translation>Kafelki muszą być jednego rozmiaru, a %1 ma %2x%3 pikseli, zaś %4 ma %5x%6.</translation>
    </message>
    <message>
        <source>%1 is one of the tiles, and would be overwritten</source>
        <translation>%1 jest jednym z kafelków i zostałby nadpisany</translation>
    </message>
    <message>
        <source>%1 tiles fill no frame that has room for their picture. Is one missing, or is there one too many?</source>
        <translation>Kafelki (%1) nie wypełniają żadnej ramki, w której mieści się ich obraz. Czy któregoś brakuje albo jest o jeden za dużo?</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>jest otwarty w innym programie</translation>
    </message>
    <message>
        <source>No installed program can unpack %1. For compressed RAR, install unrar (in Debian&apos;s non-free section), or 7-Zip from 7-zip.org</source>
        <translation>Żaden zainstalowany program nie rozpakuje %1. Do skompresowanych plików RAR zainstaluj unrar (z działu non-free Debiana) albo 7-Zip z 7-zip.org</translation>
    </message>
    <message>
        <source>No installed program can unpack %1: install 7-Zip (in Debian, p7zip-full or 7zip)</source>
        <translation>Żaden zainstalowany program nie rozpakuje %1: zainstaluj 7-Zip (w Debianie p7zip-full albo 7zip)</translation>
    </message>
    <message>
        <source>was killed by %1</source>
        <translation>został przerwany przez %1</translation>
    </message>
    <message>
        <source>there is no package of Beetledeck at %1</source>
        <translation>w %1 nie ma pakietu programu Beetledeck</translation>
    </message>
    <message>
        <source>A copy of the packages for each team would take over 4 GiB, so the zips are without them.</source>
        <translation>Kopie pakietów dla wszystkich drużyn zajęłyby ponad 4 GiB, więc pliki zip ich nie zawierają.</translation>
    </message>
    <message>
        <source>The same in PowerShell on Windows:</source>
        <translation>To samo w PowerShellu w systemie Windows:</translation>
    </message>
    <message>
        <source>Beetledeck is in the folder packages:</source>
        <translation>Beetledeck jest w folderze packages:</translation>
    </message>
    <message>
        <source>Windows: run it. For the commands below, open Beetledeck terminal in the Start menu.</source>
        <translation>Windows: uruchom go. Poniższe polecenia wpisuj w oknie Beetledeck terminal z menu Start.</translation>
    </message>
    <message>
        <source>Windows, without installing: unpack it, and drop profile.toml on beetledeck.exe.</source>
        <translation>Windows, bez instalacji: rozpakuj go i upuść profile.toml na beetledeck.exe.</translation>
    </message>
    <message>
        <source>Linux: unpack it with tar -xf. The programs are in its folder bin.</source>
        <translation>Linux: rozpakuj go poleceniem tar -xf. Programy są w jego folderze bin.</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>sygnał %1</translation>
    </message>
    <message>
        <source>exception 0x%1</source>
        <translation>wyjątek 0x%1</translation>
    </message>
</context>
<context>
    <name>ShuffledImage</name>
    <message>
        <source>The image has %1x%2 pixels; the limit is %3 million.</source>
        <translation>Obraz ma %1x%2 pikseli; limit to %3 mln.</translation>
    </message>
    <message>
        <source>The JPEG is broken: %1.</source>
        <translation>Plik JPEG jest uszkodzony: %1.</translation>
    </message>
    <message>
        <source>The file is not a JPEG or PNG image.</source>
        <translation>Plik nie jest obrazem JPEG ani PNG.</translation>
    </message>
    <message>
        <source>The PNG is broken: %1.</source>
        <translation>Plik PNG jest uszkodzony: %1.</translation>
    </message>
    <message>
        <source>A grid needs at least one column and one row.</source>
        <translation>Siatka musi mieć co najmniej jedną kolumnę i jeden wiersz.</translation>
    </message>
    <message>
        <source>The grid has %1 tiles; the limit is %2.</source>
        <translation>Liczba kafelków w siatce to %1; limit to %2.</translation>
    </message>
    <message>
        <source>A grid of %1x%2 does not cut an image of %3x%4 pixels into square tiles.</source>
        <translation>Siatka %1x%2 nie dzieli obrazu %3x%4 px na kwadratowe kafelki.</translation>
    </message>
    <message>
        <source>The tiles are %1 pixels wide; they must be from %2 to %3.</source>
        <translation>Kafelki mają %1 px szerokości; muszą mieć od %2 do %3.</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of %1x%2 pixels.</source>
        <translation>Za mało pamięci na obraz o wymiarach %1x%2 pikseli.</translation>
    </message>
    <message>
        <source>The tiles are %1 pixels long; the limit is %2.</source>
        <translation>Kafelki mają %1 pikseli długości; limit to %2.</translation>
    </message>
    <message>
        <source>There are %1 tiles of %2x%3 pixels; the limit for that size is %4.</source>
        <translation>Liczba kafelków %2x%3 to %1; limit dla tego rozmiaru to %4.</translation>
    </message>
</context>
<context>
    <name>beetledeck::AlertPresenter</name>
    <message>
        <source>Dismiss</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Save it in the profile</source>
        <translation>Zapisz w profilu</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Pokaż %1</translation>
    </message>
    <message>
        <source>Dismiss all %1</source>
        <translation>Zamknij wszystkie (%1)</translation>
    </message>
    <message>
        <source>The contest is over. Last reported scores: %1</source>
        <translation>Zawody się skończyły. Ostatnie podane wyniki: %1</translation>
    </message>
</context>
<context>
    <name>beetledeck::BotGateway</name>
    <message>
        <source>Over %1 lines of a bot&apos;s in one turn: the rest are not logged</source>
        <translation>Ponad %1 wierszy bota w jednej turze: reszta nie jest zapisywana</translation>
    </message>
</context>
<context>
    <name>beetledeck::BotLog</name>
    <message>
        <source>No line in the journal has that text.</source>
        <translation>Żaden wiersz w dzienniku nie zawiera tego tekstu.</translation>
    </message>
    <message>
        <source>Reading the journal…</source>
        <translation>Czytanie dziennika…</translation>
    </message>
    <message>
        <source>The bot&apos;s output appears here. A line such as &apos;@label 12 my target&apos; draws on the map: see Your own bot, in the manual.</source>
        <translation>Tu pojawi się wyjście bota. Wiersz taki jak &apos;@label 12 mój cel&apos; rysuje na mapie: zobacz Your own bot w podręczniku.</translation>
    </message>
    <message>
        <source>A double click on a line replays its turn</source>
        <translation>Dwukrotne kliknięcie wiersza otwiera powtórkę jego tury</translation>
    </message>
    <message>
        <source>The bot printed nothing just before this turn. The search covers the whole game.</source>
        <translation>Bot nic nie wypisał tuż przed tą turą. Wyszukiwanie obejmuje całą grę.</translation>
    </message>
</context>
<context>
    <name>beetledeck::BotPanel</name>
    <message>
        <source>Your bot&apos;s command, such as: %1</source>
        <translation>Polecenie twojego bota, na przykład: %1</translation>
    </message>
    <message>
        <source>{host}, {port}, {login} and {archives} are filled in. The password is in BEETLEDECK_PASSWORD. Put a word with spaces in double quotes</source>
        <translation>{host}, {port}, {login} i {archives} są uzupełniane. Hasło jest w BEETLEDECK_PASSWORD. Wyraz ze spacjami ujmij w cudzysłów</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Start the bot anew</source>
        <translation>Uruchom bota od nowa</translation>
    </message>
    <message>
        <source>Stop the bot</source>
        <translation>Zatrzymaj bota</translation>
    </message>
    <message>
        <source>Restart on a change</source>
        <translation>Restart po zmianie</translation>
    </message>
    <message>
        <source>Start the bot anew when its program or script is saved</source>
        <translation>Uruchom bota od nowa, gdy jego program lub skrypt zostanie zapisany</translation>
    </message>
    <message>
        <source>Pilot stands in</source>
        <translation>Pilot zastępuje</translation>
    </message>
    <message>
        <source>The pilot plays while the bot is quiet</source>
        <translation>Pilot gra, gdy bot milczy</translation>
    </message>
    <message>
        <source>Second opinion</source>
        <translation>Druga opinia</translation>
    </message>
    <message>
        <source>The world waits</source>
        <translation>Świat czeka</translation>
    </message>
    <message>
        <source>No turn ends before the bot&apos;s WAIT, so a breakpoint costs nothing</source>
        <translation>Żadna tura nie kończy się przed WAIT bota, więc pułapka w debuggerze nic nie kosztuje</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tura</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Restart</translation>
    </message>
    <message>
        <source>Search the output</source>
        <translation>Szukaj w wyjściu</translation>
    </message>
    <message>
        <source>Searches every turn in the journal. A double click on a line replays its turn</source>
        <translation>Przeszukuje wszystkie tury w dzienniku. Dwukrotne kliknięcie wiersza otwiera powtórkę jego tury</translation>
    </message>
    <message>
        <source>Show what the pilot would do, and compare with it in the debrief. Its queries cost a few of the turn&apos;s calls</source>
        <translation>Pokazuj, co zrobiłby pilot, i porównuj z nim w podsumowaniu. Jego zapytania kosztują kilka wywołań w turze</translation>
    </message>
    <message>
        <source>Type to the bot, or to its debugger</source>
        <translation>Pisz do bota lub jego debuggera</translation>
    </message>
</context>
<context>
    <name>beetledeck::BotRunner</name>
    <message>
        <source>The bot crashed with status %1</source>
        <translation>Bot uległ awarii z kodem %1</translation>
    </message>
    <message>
        <source>The bot %1 cannot be started: %2</source>
        <translation>Nie można uruchomić bota %1: %2</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Uruchomiony</translation>
    </message>
    <message>
        <source>The bot has ended</source>
        <translation>Bot zakończył pracę</translation>
    </message>
    <message>
        <source>%1. Again in %2 s</source>
        <translation>%1. Ponownie za %2 s</translation>
    </message>
    <message>
        <source>Its file has changed</source>
        <translation>Jego plik się zmienił</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Zatrzymany</translation>
    </message>
    <message>
        <source>The bot was killed by %1</source>
        <translation>Bot został przerwany przez %1</translation>
    </message>
</context>
<context>
    <name>beetledeck::Checkup</name>
    <message>
        <source>Disk</source>
        <translation>Dysk</translation>
    </message>
    <message>
        <source>The journals cannot be written in %1</source>
        <translation>Nie można zapisywać dzienników w %1</translation>
    </message>
    <message>
        <source>%1 is free in %2; a day&apos;s journals need %3</source>
        <translation>W %2 jest wolne %1; dzienniki z jednej doby wymagają %3</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Archiwa</translation>
    </message>
    <message>
        <source>There are none in %1</source>
        <translation>W %1 nie ma żadnych</translation>
    </message>
    <message>
        <source>%1 in %2, of kinds that can be unpacked here</source>
        <translation>%1 w %2, w formatach, które da się tu rozpakować</translation>
    </message>
    <message>
        <source>It is being played, so it was left alone</source>
        <translation>Trwa na nim gra, więc został pominięty</translation>
    </message>
</context>
<context>
    <name>beetledeck::CheckupList</name>
    <message>
        <source>Testing. It takes up to two turns…</source>
        <translation>Sprawdzanie. Trwa do dwóch tur…</translation>
    </message>
    <message>
        <source>Something would cost points</source>
        <translation>Coś kosztowałoby punkty</translation>
    </message>
    <message>
        <source>All is ready</source>
        <translation>Wszystko gotowe</translation>
    </message>
</context>
<context>
    <name>beetledeck::ClientManager</name>
    <message>
        <source>Cannot delete files in %1</source>
        <translation>Nie można usunąć plików w %1</translation>
    </message>
    <message>
        <source>A contest is being played</source>
        <translation>Trwają zawody</translation>
    </message>
</context>
<context>
    <name>beetledeck::CommandLine</name>
    <message>
        <source>Command (Ctrl+L); Tab completes</source>
        <translation>Polecenie (Ctrl+L); Tab uzupełnia</translation>
    </message>
</context>
<context>
    <name>beetledeck::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>Znajdź polecenie</translation>
    </message>
    <message>
        <source>Type a few letters, then Enter</source>
        <translation>Wpisz kilka liter i naciśnij Enter</translation>
    </message>
</context>
<context>
    <name>beetledeck::ConnectionDialog</name>
    <message>
        <source>Save the password in the profile</source>
        <translation>Zapisz hasło w profilu</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Connect to a contest</source>
        <translation>Połącz z zawodami</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Zapisywane w %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Save and connect</source>
        <translation>Zapisz i połącz</translation>
    </message>
    <message>
        <source>The current folder</source>
        <translation>Bieżący folder</translation>
    </message>
    <message>
        <source>The folder of puzzle archives</source>
        <translation>Folder z archiwami układanek</translation>
    </message>
    <message>
        <source>The Heist pilot brings all loot home by then</source>
        <translation>Do tej chwili pilot złodziei zniesie cały łup do Dziupli</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Archiwa</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serwer</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Turn, s</source>
        <translation>Tura, s</translation>
    </message>
    <message>
        <source>Calls a turn</source>
        <translation>Wywołania na turę</translation>
    </message>
    <message>
        <source>Enter the servers&apos; host</source>
        <translation>Podaj host serwerów</translation>
    </message>
    <message>
        <source>Enter the team&apos;s login</source>
        <translation>Podaj login drużyny</translation>
    </message>
    <message>
        <source>Enter the team&apos;s password</source>
        <translation>Podaj hasło drużyny</translation>
    </message>
    <message>
        <source>Choose at least one server</source>
        <translation>Wybierz co najmniej jeden serwer</translation>
    </message>
    <message>
        <source>The ports below follow this one, unless you have set them apart</source>
        <translation>Porty poniżej idą za tym, chyba że ustawiono je osobno</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Sprawdź</translation>
    </message>
    <message>
        <source>Try the servers, the archives and the disk, without sending any action</source>
        <translation>Sprawdź serwery, archiwa i dysk, nie wysyłając żadnej akcji</translation>
    </message>
    <message>
        <source>This contest is played without pilots: the profile says pilots = false.</source>
        <translation>Te zawody są rozgrywane bez pilotów: w profilu jest pilots = false.</translation>
    </message>
</context>
<context>
    <name>beetledeck::ConsoleTabs</name>
    <message>
        <source>Tab: %1</source>
        <translation>Karta: %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Alerts: %L1</source>
        <translation>Alarmy: %L1</translation>
    </message>
    <message>
        <source>Stop all pilots</source>
        <translation>Zatrzymaj wszystkich pilotów</translation>
    </message>
    <message>
        <source>Stop all pilots: put every server in Manual</source>
        <translation>Zatrzymaj wszystkich pilotów: przełącz każdy serwer na tryb ręczny</translation>
    </message>
    <message>
        <source>Stop pilots</source>
        <translation>Stop</translation>
    </message>
</context>
<context>
    <name>beetledeck::ContestHost</name>
    <message>
        <source>%1 holds the worlds of a contest, but not its contest.json</source>
        <translation>W %1 są światy zawodów, ale brakuje ich pliku contest.json</translation>
    </message>
    <message>
        <source>Nothing is saved: if this process stops, the contest is lost. With --contest FILE, every turn is saved.</source>
        <translation>Nic nie jest zapisywane: jeśli ten proces się zatrzyma, zawody przepadną. Z opcją --contest PLIK zapisywana jest każda tura.</translation>
    </message>
    <message>
        <source>Going on with the contest in %1, from these turns: %2</source>
        <translation>Wznawiam zawody z %1 od tych tur: %2</translation>
    </message>
    <message>
        <source>Every turn is saved in %1</source>
        <translation>Każda tura jest zapisywana w %1</translation>
    </message>
    <message>
        <source>The contest in %1 has ended, and its results are final, so a later end cannot reopen it. Undo the change to the schedule, or name another state folder to start anew.</source>
        <translation>Zawody w %1 się skończyły, a ich wyniki są ostateczne, więc późniejszy koniec ich nie wznowi. Cofnij zmianę harmonogramu albo podaj inny folder stanu, aby zacząć od nowa.</translation>
    </message>
    <message>
        <source>%1 connected from %2</source>
        <translation>%1: połączenie z %2</translation>
    </message>
    <message>
        <source>%1 disconnected from %2</source>
        <translation>%1: rozłączenie z %2</translation>
    </message>
    <message>
        <source>failed login from %1: no team has that login</source>
        <translation>nieudane logowanie z %1: żadna drużyna nie ma takiego loginu</translation>
    </message>
    <message>
        <source>failed login from %1: wrong password for %2</source>
        <translation>nieudane logowanie z %1: złe hasło drużyny %2</translation>
    </message>
    <message>
        <source>Turns are being saved again</source>
        <translation>Tury znów są zapisywane</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) not saved</source>
        <translation>
            <numerusform>%n niezapisana tura</numerusform>
            <numerusform>%n niezapisane tury</numerusform>
            <numerusform>%n niezapisanych tur</numerusform>
        </translation>
    </message>
    <message>
        <source>The earlier results are kept as %1</source>
        <translation>Wcześniejsze wyniki zachowano jako %1</translation>
    </message>
    <message>
        <source>A contest is being hosted</source>
        <translation>Trwają prowadzone tu zawody</translation>
    </message>
    <message>
        <source>%1 has scored in the warm-up</source>
        <translation>%1 zdobywa punkty w rozgrzewce</translation>
    </message>
    <message>
        <source>The warm-up is over, and the game begins</source>
        <translation>Koniec rozgrzewki, zaczyna się gra</translation>
    </message>
    <message>
        <source>Nothing has changed. %1</source>
        <translation>Nic się nie zmieniło. %1</translation>
    </message>
    <message>
        <source>The contest file is accepted</source>
        <translation>Przyjęto plik zawodów</translation>
    </message>
    <message>
        <source>The contest file is accepted: %1</source>
        <translation>Przyjęto plik zawodów: %1</translation>
    </message>
    <message>
        <source>The handouts are being written to %1</source>
        <translation>Trwa zapisywanie materiałów w %1</translation>
    </message>
</context>
<context>
    <name>beetledeck::ContestReplayWindow</name>
    <message>
        <source>Replay: %1</source>
        <translation>Powtórka: %1</translation>
    </message>
    <message>
        <source>s, of %1</source>
        <translation>s, z %1</translation>
    </message>
</context>
<context>
    <name>beetledeck::ContestWindows</name>
    <message>
        <source>The folder of a saved contest</source>
        <translation>Folder zapisanych zawodów</translation>
    </message>
</context>
<context>
    <name>beetledeck::Debrief</name>
    <message>
        <source>Turn</source>
        <translation>Tura</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>New world…</source>
        <translation>Nowy świat…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>What cost most</source>
        <translation>Co kosztowało najwięcej</translation>
    </message>
    <message>
        <source>%3: place %L1 of %L2</source>
        <translation>%3: miejsce %L1 z %L2</translation>
    </message>
    <message>
        <source>%3: place %L1 of %L2 so far</source>
        <translation>%3: na razie miejsce %L1 z %L2</translation>
    </message>
    <message>
        <source>%1: we won</source>
        <translation>%1: wygraliśmy</translation>
    </message>
</context>
<context>
    <name>beetledeck::DesktopNotifier</name>
    <message>
        <source>Show</source>
        <translation>Pokaż</translation>
    </message>
</context>
<context>
    <name>beetledeck::FileDropHandler</name>
    <message>
        <source>%1 is the next puzzle on %2</source>
        <translation>%1 to następna układanka na %2</translation>
    </message>
    <message>
        <source>Start it now</source>
        <translation>Zacznij ją teraz</translation>
    </message>
    <message>
        <source>To make a puzzle of a picture, drop it on the Jigsaw tab in practice</source>
        <translation>Aby zrobić z obrazka układankę, upuść go podczas treningu na kartę Rekonstrukcja</translation>
    </message>
    <message>
        <source>Putting the tiles of %1 together…</source>
        <translation>Układanie kafelków z %1…</translation>
    </message>
</context>
<context>
    <name>beetledeck::GameClient</name>
    <message>
        <source>Waits for the next turn&apos;s calls</source>
        <translation>Czeka na wywołania następnej tury</translation>
    </message>
    <message>
        <source>Beetledeck sends WAIT by itself</source>
        <translation>Beetledeck sam wysyła WAIT</translation>
    </message>
    <message>
        <source>There is no connection</source>
        <translation>Brak połączenia</translation>
    </message>
    <message>
        <source>Too many orders are waiting</source>
        <translation>Czeka zbyt wiele rozkazów</translation>
    </message>
    <message>
        <source>The connection was lost before it was sent</source>
        <translation>Połączenie zerwano przed wysłaniem</translation>
    </message>
    <message>
        <source>This needs a pilot, and the contest is played without them</source>
        <translation>To wymaga pilota, a te zawody są rozgrywane bez pilotów</translation>
    </message>
</context>
<context>
    <name>beetledeck::GameServer</name>
    <message>
        <source>New connections must wait, most likely because this process has run out of file descriptors; raise the limit with ulimit -n (%1)</source>
        <translation>Nowe połączenia muszą czekać, najpewniej dlatego, że procesowi zabrakło deskryptorów plików; podnieś limit przez ulimit -n (%1)</translation>
    </message>
    <message>
        <source>Turns are not being saved, but play goes on. %1</source>
        <translation>Tury nie są zapisywane, ale gra toczy się dalej. %1</translation>
    </message>
</context>
<context>
    <name>beetledeck::GameView</name>
    <message>
        <source>Fit</source>
        <translation>Dopasuj</translation>
    </message>
    <message>
        <source>Show everything that matters</source>
        <translation>Pokaż wszystko, co ważne</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Warstwy</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>Explain all the marks on the map</source>
        <translation>Objaśnij wszystkie znaki na mapie</translation>
    </message>
</context>
<context>
    <name>beetledeck::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>This game and its keys</source>
        <translation>Ta gra i jej klawisze</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Znajdź polecenie…</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lekcja: %1</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Powitanie</translation>
    </message>
    <message>
        <source>User manual</source>
        <translation>Podręcznik</translation>
    </message>
    <message>
        <source>About Beetledeck</source>
        <translation>O programie Beetledeck</translation>
    </message>
    <message>
        <source>A console for the three tasks of the Deadline24 2011 finals.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It runs on Qt %1.</source>
        <translation>Konsola do trzech zadań finału Deadline24 2011.

To wolne oprogramowanie na licencji GNU GPL w wersji 3 lub nowszej, bez żadnej gwarancji. Działa na Qt %1.</translation>
    </message>
</context>
<context>
    <name>beetledeck::HistoryChart</name>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tura</translation>
    </message>
    <message>
        <source>Points a turn</source>
        <translation>Punkty na turę</translation>
    </message>
    <message>
        <source>The turns to show</source>
        <translation>Ile tur pokazać</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Całość</translation>
    </message>
</context>
<context>
    <name>beetledeck::HostDialog</name>
    <message>
        <source>contest</source>
        <translation>zawody</translation>
    </message>
    <message>
        <source>By itself, at</source>
        <translation>Samoczynnie, o</translation>
    </message>
    <message>
        <source>Host a contest</source>
        <translation>Poprowadź zawody</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Zawody</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Światy</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Utwórz</translation>
    </message>
    <message>
        <source>Open a contest file…</source>
        <translation>Otwórz plik zawodów…</translation>
    </message>
    <message>
        <source>For the contest file, the saved turns, the handouts and the results</source>
        <translation>Na plik zawodów, zapisane tury, materiały dla drużyn i wyniki</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>The contest&apos;s folder</source>
        <translation>Folder zawodów</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Drużyny</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Serwery</translation>
    </message>
    <message>
        <source>Only this computer</source>
        <translation>Tylko ten komputer</translation>
    </message>
    <message>
        <source>Any computer on the network</source>
        <translation>Każdy komputer w sieci</translation>
    </message>
    <message>
        <source>Who may connect</source>
        <translation>Kto może się łączyć</translation>
    </message>
    <message>
        <source>Any free ones</source>
        <translation>Dowolne wolne</translation>
    </message>
    <message>
        <source>First port</source>
        <translation>Pierwszy port</translation>
    </message>
    <message>
        <source>Sparring rivals</source>
        <translation>Rywale sparingowi</translation>
    </message>
    <message>
        <source>Painted scenes</source>
        <translation>Malowane scenki</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazki</translation>
    </message>
    <message>
        <source>A folder of photographs for the puzzles</source>
        <translation>Folder ze zdjęciami na układanki</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Czas trwania</translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation>Długość tury</translation>
    </message>
    <message>
        <source>Otherwise it starts when you press Start</source>
        <translation>Inaczej zawody ruszą, gdy naciśniesz „Zacznij”</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Wybierz folder</translation>
    </message>
    <message>
        <source>Open a contest file</source>
        <translation>Otwórz plik zawodów</translation>
    </message>
    <message>
        <source>Contest files (*.toml)</source>
        <translation>Pliki zawodów (*.toml)</translation>
    </message>
    <message>
        <source>A warm-up until the start, on other worlds and for no points</source>
        <translation>Rozgrzewka do startu, na innych światach i bez punktów</translation>
    </message>
    <message>
        <source>Teams may use Beetledeck&apos;s pilots</source>
        <translation>Drużyny mogą używać pilotów Beetledecka</translation>
    </message>
    <message>
        <source>Null Pointers
Busy Bees; bees; our-own-password</source>
        <translation>Puste Wskaźniki
Pracowite Pszczoły; pszczoly; nasze-haslo</translation>
    </message>
    <message>
        <source>A name on each line. The login and the password are made up, unless they follow after semicolons, or in the next columns of a spreadsheet.</source>
        <translation>Jedna nazwa w wierszu. Login i hasło powstaną same, chyba że podasz je po średnikach albo w kolejnych kolumnach arkusza.</translation>
    </message>
    <message>
        <source>Autopilot, Assist and plans. It is a rule among friends, which no server can enforce.</source>
        <translation>Autopilot, Asysta i plany. To umowa między znajomymi, której żaden serwer nie wymusi.</translation>
    </message>
    <message>
        <source>None: the teams have Beetledeck</source>
        <translation>Brak: drużyny mają już Beetledeck</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakiety</translation>
    </message>
    <message>
        <source>A folder of Beetledeck&apos;s packages for the handouts</source>
        <translation>Folder z pakietami programu Beetledeck do materiałów dla drużyn</translation>
    </message>
</context>
<context>
    <name>beetledeck::HostWindow</name>
    <message>
        <source>Beetledeck: hosting %1 at %2</source>
        <translation>Beetledeck: zawody %1 pod adresem %2</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>The contest is over. Its results are in %1</source>
        <translation>Zawody się skończyły. Wyniki są w %1</translation>
    </message>
    <message>
        <source>Stop serving? The contest is saved, and goes on when you open its file again.</source>
        <translation>Wyłączyć serwery? Zawody są zapisane i ruszą dalej, gdy znów otworzysz ich plik.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>In a pause the teams stay connected, and no turn ends</source>
        <translation>W czasie pauzy drużyny pozostają połączone, a tura się nie kończy</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Opóźnienie</translation>
    </message>
    <message>
        <source>The turns by which the scoreboard is behind, so that the room gives no team an edge</source>
        <translation>O tyle tur spóźnia się tablica wyników, aby sala nie dawała przewagi żadnej drużynie</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Tablica wyników</translation>
    </message>
    <message>
        <source>Full screen, on the other screen if there is one. Esc leaves it</source>
        <translation>Na pełnym ekranie, w miarę możliwości na drugim. Esc z niego wychodzi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>End…</source>
        <translation>Zakończ…</translation>
    </message>
    <message>
        <source>The contest is over</source>
        <translation>Zawody się skończyły</translation>
    </message>
    <message>
        <source>Ready. Teams can connect once you press Start</source>
        <translation>Gotowe. Drużyny połączą się, gdy naciśniesz „Zacznij”</translation>
    </message>
    <message>
        <source>Starts in %1</source>
        <translation>Start za %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Trwa gra</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>zostało %1</translation>
    </message>
    <message>
        <source>until you end it</source>
        <translation>aż ją zakończysz</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>End the contest now, for good? The standings become final.</source>
        <translation>Zakończyć zawody teraz, na dobre? Klasyfikacja stanie się ostateczna.</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Pokaż folder</translation>
    </message>
    <message>
        <source>%1. Stop serving, and lose those turns?</source>
        <translation>%1. Zatrzymać serwery i stracić te tury?</translation>
    </message>
    <message>
        <source>Warm-up · got in: %1 of %2 · scored: %3</source>
        <translation>Rozgrzewka · weszły: %1 z %2 · punktują: %3</translation>
    </message>
    <message>
        <source>%1 is ready. Give it to its team.</source>
        <translation>Plik %1 jest gotowy. Daj go tej drużynie.</translation>
    </message>
    <message>
        <source>The handouts are up to date</source>
        <translation>Materiały są aktualne</translation>
    </message>
    <message>
        <source>The handouts are ready. Give each team its own zip.</source>
        <translation>Materiały są gotowe. Daj każdej drużynie jej plik zip.</translation>
    </message>
    <message>
        <source>Move the end…</source>
        <translation>Przesuń koniec…</translation>
    </message>
    <message>
        <source>Add a team…</source>
        <translation>Dodaj drużynę…</translation>
    </message>
    <message>
        <source>Name and password…</source>
        <translation>Nazwa i hasło…</translation>
    </message>
    <message>
        <source>Shows and changes those of the selected team</source>
        <translation>Pokazuje je i zmienia dla zaznaczonej drużyny</translation>
    </message>
    <message>
        <source>Write the teams&apos; games</source>
        <translation>Zapisz gry drużyn</translation>
    </message>
    <message>
        <source>Each team&apos;s own game, as journals that the console replays</source>
        <translation>Własna gra każdej drużyny, jako dzienniki do odtworzenia w konsoli</translation>
    </message>
    <message>
        <source>Handouts</source>
        <translation>Materiały</translation>
    </message>
    <message>
        <source>Shows the folder with a zip for each team</source>
        <translation>Pokazuje folder z plikiem zip dla każdej drużyny</translation>
    </message>
    <message>
        <source>Standings page</source>
        <translation>Strona z wynikami</translation>
    </message>
    <message>
        <source>Opens the page for phones. Any web server can serve its folder</source>
        <translation>Otwiera stronę na telefony. Jej folder może udostępnić dowolny serwer WWW</translation>
    </message>
    <message>
        <source>Writing the teams&apos; games: %L1%</source>
        <translation>Zapisywanie gier drużyn: %L1%</translation>
    </message>
    <message>
        <source>Start now, ahead of the schedule? The end stays where it is.</source>
        <translation>Zacząć teraz, przed czasem? Koniec się nie przesunie.</translation>
    </message>
    <message>
        <source>The games are ready. Give each team its own folder of journals.</source>
        <translation>Gry są gotowe. Daj każdej drużynie jej folder z dziennikami.</translation>
    </message>
</context>
<context>
    <name>beetledeck::JournalUsage</name>
    <message>
        <source>Delete the old ones (%1)…</source>
        <translation>Usuń stare (%1)…</translation>
    </message>
    <message>
        <source>Delete the journals of earlier practice worlds, %1 in %2? This world&apos;s and all contests&apos; are kept.</source>
        <translation>Usunąć dzienniki wcześniejszych światów treningowych, %1 w %2? Dzienniki tego świata i wszystkich zawodów zostaną.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Practice journals take %1 of %2; beyond that, the oldest are deleted</source>
        <translation>Dzienniki treningowe zajmują %1 z %2; po przekroczeniu najstarsze są usuwane</translation>
    </message>
    <message>
        <source>Practice journals</source>
        <translation>Dzienniki treningowe</translation>
    </message>
</context>
<context>
    <name>beetledeck::LessonWindow</name>
    <message>
        <source>Lesson: %1</source>
        <translation>Lekcja: %1</translation>
    </message>
    <message>
        <source>Close this window</source>
        <translation>Zamknij to okno</translation>
    </message>
    <message>
        <source>Skip this</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Play it in the console</source>
        <translation>Zagraj w konsoli</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Od początku</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Przygotowania…</translation>
    </message>
    <message>
        <source>Step %1 of %2: your move</source>
        <translation>Krok %1 z %2: twój ruch</translation>
    </message>
    <message>
        <source>Step %1 of %2: watch</source>
        <translation>Krok %1 z %2: patrz</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Brawo</translation>
    </message>
    <message>
        <source>Previous text</source>
        <translation>Poprzedni tekst</translation>
    </message>
</context>
<context>
    <name>beetledeck::LinkSupervisor</name>
    <message>
        <source>This computer stood still, and turns went by</source>
        <translation>Ten komputer stał w miejscu, a tury mijały</translation>
    </message>
    <message>
        <source>The second connection was lost: %1</source>
        <translation>Utracono drugie połączenie: %1</translation>
    </message>
</context>
<context>
    <name>beetledeck::MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>Connect to a contest…</source>
        <translation>Połącz z zawodami…</translation>
    </message>
    <message>
        <source>Leave the contest and practise</source>
        <translation>Opuść zawody i trenuj</translation>
    </message>
    <message>
        <source>Open a journal…</source>
        <translation>Otwórz dziennik…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>Light colours</source>
        <translation>Jasne kolory</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Beetledeck: practice</source>
        <translation>Beetledeck: trening</translation>
    </message>
    <message>
        <source>Beetledeck: %1 at %2</source>
        <translation>Beetledeck: %1 na %2</translation>
    </message>
    <message>
        <source>Open a journal</source>
        <translation>Otwórz dziennik</translation>
    </message>
    <message>
        <source>Journals (*.journal)</source>
        <translation>Dzienniki (*.journal)</translation>
    </message>
    <message>
        <source>The contest is live. Quit, and stop playing on every server?</source>
        <translation>Zawody trwają. Zakończyć program i przerwać grę na wszystkich serwerach?</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Trenuj</translation>
    </message>
    <message>
        <source>The contest is live. Leave it, and stop playing on every server?</source>
        <translation>Zawody trwają. Opuścić je i przerwać grę na wszystkich serwerach?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Opuść</translation>
    </message>
    <message>
        <source>%1 is yours now.</source>
        <translation>%1 jest teraz twój.</translation>
    </message>
    <message>
        <source>Give it back</source>
        <translation>Oddaj pilotowi</translation>
    </message>
    <message>
        <source>Host a contest…</source>
        <translation>Poprowadź zawody…</translation>
    </message>
    <message>
        <source>Replay a hosted contest…</source>
        <translation>Odtwórz prowadzone zawody…</translation>
    </message>
    <message>
        <source>The window&apos;s layout is not saved. %1</source>
        <translation>Układ okna nie został zapisany. %1</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panele</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Rozmiar tekstu</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Mały</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Zwykły</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Duży</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Bardzo duży</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Narzędzia</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <translation>Ć&amp;wiczenia</translation>
    </message>
    <message>
        <source>Practice journals…</source>
        <translation>Dzienniki treningowe…</translation>
    </message>
</context>
<context>
    <name>beetledeck::ManualWindow</name>
    <message>
        <source>Beetledeck manual</source>
        <translation>Podręcznik programu Beetledeck</translation>
    </message>
</context>
<context>
    <name>beetledeck::ModeButton</name>
    <message>
        <source>Nothing starts but the plans that you accept (F5)</source>
        <translation>Ruszają tylko plany, które przyjmiesz (F5)</translation>
    </message>
    <message>
        <source>The pilot does the chores, and Space accepts its plans (F6)</source>
        <translation>Pilot wykonuje rutynowe czynności, a spacja przyjmuje jego plany (F6)</translation>
    </message>
    <message>
        <source>The pilot accepts its own plans; you can still reject them (F7)</source>
        <translation>Pilot sam przyjmuje swoje plany; nadal możesz je odrzucać (F7)</translation>
    </message>
    <message>
        <source>Your own bot plays through the relay; the pilot stands in while it is quiet (F8)</source>
        <translation>Twój bot gra przez przekaźnik; gdy milczy, zastępuje go pilot (F8)</translation>
    </message>
    <message>
        <source>Who plays this server</source>
        <translation>Kto gra na tym serwerze</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Ręczny</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Asysta</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>External</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>This contest is played without pilots</source>
        <translation>W tym konkursie gra się bez pilotów</translation>
    </message>
</context>
<context>
    <name>beetledeck::MomentList</name>
    <message>
        <source>Reading the journal…</source>
        <translation>Czytanie dziennika…</translation>
    </message>
    <message>
        <source>Nothing was lost that the pilot could have saved. Well played.</source>
        <translation>Nie przepadło nic, co pilot mógłby uratować. Dobra gra.</translation>
    </message>
    <message>
        <source>So far there is no plan of the pilot&apos;s to compare with.</source>
        <translation>Na razie nie ma planu pilota do porównania.</translation>
    </message>
    <message numerus="yes">
        <source>−%Ln point(s)</source>
        <translation>
            <numerusform>−%Ln punkt</numerusform>
            <numerusform>−%Ln punkty</numerusform>
            <numerusform>−%Ln punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay turn %L1</source>
        <translation>Powtórka tury %L1</translation>
    </message>
</context>
<context>
    <name>beetledeck::NewWorldDialog</name>
    <message>
        <source>New world</source>
        <translation>Nowy świat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>Painted scenes</source>
        <translation>Malowane scenki</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno losowania</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazki</translation>
    </message>
    <message>
        <source>A folder of photographs for the puzzles</source>
        <translation>Folder ze zdjęciami na układanki</translation>
    </message>
    <message>
        <source>The seed must be a whole number, 0 or more, not &apos;%1&apos;</source>
        <translation>Ziarno losowania musi być liczbą całkowitą, 0 lub większą, a nie „%1”</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Więcej ustawień</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwi</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Klubowi</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finałowi</translation>
    </message>
    <message>
        <source>Slow rivals, for a first game</source>
        <translation>Powolni rywale, na pierwszą grę</translation>
    </message>
    <message>
        <source>Our own pilot is one of the rivals</source>
        <translation>Jednym z rywali jest nasz własny pilot</translation>
    </message>
    <message>
        <source>None, until you choose a field</source>
        <translation>Żadnych, dopóki nie wybierzesz stawki</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Bez końca</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s), then a debrief</source>
        <translation>
            <numerusform>%Ln tura, potem podsumowanie</numerusform>
            <numerusform>%Ln tury, potem podsumowanie</numerusform>
            <numerusform>%Ln tur, potem podsumowanie</numerusform>
        </translation>
    </message>
    <message>
        <source>The turn ends when I say</source>
        <translation>Tura kończy się na mój znak</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Czas trwania</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>In the game, Ctrl+Enter ends a turn</source>
        <translation>W grze turę kończy Ctrl+Enter</translation>
    </message>
    <message>
        <source>Scripted rivals, weaker than the pilot</source>
        <translation>Skryptowi rywale, słabsi od pilota</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Mniej ustawień</translation>
    </message>
    <message>
        <source>This ends the present practice games. You can still replay them.</source>
        <translation>To kończy obecne gry treningowe. Nadal można je odtworzyć.</translation>
    </message>
    <message>
        <source>The pilot plays the other servers</source>
        <translation>Na pozostałych serwerach gra pilot</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Losowe</translation>
    </message>
    <message>
        <source>The present world has the seed %1</source>
        <translation>Obecny świat ma ziarno %1</translation>
    </message>
    <message>
        <source>Rival teams</source>
        <translation>Liczba rywali</translation>
    </message>
    <message>
        <source>None; I watch the pilots</source>
        <translation>Żadne; oglądam pilotów</translation>
    </message>
    <message>
        <source>My servers</source>
        <translation>Moje serwery</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
</context>
<context>
    <name>beetledeck::OrderList</name>
    <message>
        <source>pending</source>
        <translation>oczekuje</translation>
    </message>
    <message>
        <source>accepted in turn %1</source>
        <translation>przyjęto w turze %1</translation>
    </message>
    <message>
        <source>refused: %1</source>
        <translation>odrzucono: %1</translation>
    </message>
    <message>
        <source>failed in turn %1</source>
        <translation>nie powiodło się w turze %1</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>tura %1</translation>
    </message>
    <message>
        <source>pilot</source>
        <translation>pilot</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>bot</translation>
    </message>
    <message>
        <source>for you</source>
        <translation>za ciebie</translation>
    </message>
    <message>
        <source>Plans and orders appear here, with what came of them. Point at one to see it on the map.</source>
        <translation>Tu pojawiają się plany i rozkazy wraz z wynikami. Wskaż któryś, aby zobaczyć go na mapie.</translation>
    </message>
    <message>
        <source>Your decision on a plan</source>
        <translation>Twoja decyzja o planie</translation>
    </message>
    <message>
        <source>Stop this plan (Delete)</source>
        <translation>Przerwij ten plan (Delete)</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Czemu?</translation>
    </message>
    <message>
        <source>Since turn %1</source>
        <translation>Od tury %1</translation>
    </message>
    <message>
        <source>Turns %1 to %2</source>
        <translation>Tury od %1 do %2</translation>
    </message>
    <message>
        <source>It lapsed in turn %1, before it could start</source>
        <translation>Wygasł w turze %1, zanim się zaczął</translation>
    </message>
    <message>
        <source>earned / expected</source>
        <translation>zdobyte / oczekiwane</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Mniej</translation>
    </message>
    <message>
        <source>Earlier plans</source>
        <translation>Wcześniejsze plany</translation>
    </message>
    <message>
        <source>▶ running, ✓ done, ■ stopped. A click unfolds a plan</source>
        <translation>▶ trwa, ✓ zakończony, ■ przerwany. Kliknięcie rozwija plan</translation>
    </message>
</context>
<context>
    <name>beetledeck::Overview</name>
    <message>
        <source>Server</source>
        <translation>Serwer</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Ostatnio</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Ile razy</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Co się stało</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>A double click on an alert opens its server</source>
        <translation>Dwuklik na alarmie otwiera jego serwer</translation>
    </message>
    <message>
        <source>Over: %1</source>
        <translation>Minęło: %1</translation>
    </message>
    <message>
        <source>On each server, 100 × the score / the mean of the three best scores</source>
        <translation>Na każdym serwerze 100 × wynik / średnia trzech najlepszych wyników</translation>
    </message>
    <message>
        <source>Nothing needs you now</source>
        <translation>Nic teraz nie wymaga uwagi</translation>
    </message>
    <message>
        <source>Where you are needed most: %1</source>
        <translation>Najpilniejsze: %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pauza</translation>
    </message>
    <message>
        <source>Ranking points on all servers: %1</source>
        <translation>Ranking łączny: %1</translation>
    </message>
</context>
<context>
    <name>beetledeck::PanelDocks</name>
    <message>
        <source>Panels</source>
        <translation>Panele</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Przywróć układ</translation>
    </message>
</context>
<context>
    <name>beetledeck::ParameterForm</name>
    <message>
        <source>From %1 to %2. In files and on the command line it is called %3</source>
        <translation>Od %1 do %2. W plikach i w wierszu poleceń nazywa się %3</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Przywróć %1</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Zaawansowane</translation>
    </message>
</context>
<context>
    <name>beetledeck::PassthroughClient</name>
    <message>
        <source>No link to %1:%2: %3</source>
        <translation>Brak połączenia z %1:%2: %3</translation>
    </message>
    <message>
        <source>The server&apos;s call limit was hit</source>
        <translation>Przekroczono limit wywołań serwera</translation>
    </message>
</context>
<context>
    <name>beetledeck::PlanList</name>
    <message>
        <source>Reject</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Czemu?</translation>
    </message>
    <message>
        <source>Reject the chosen plan, so that it stays away</source>
        <translation>Odrzuć wybrany plan, aby nie wracał</translation>
    </message>
    <message>
        <source>Show the numbers behind the plan, and what came second</source>
        <translation>Pokaż liczby stojące za planem i to, co było drugie</translation>
    </message>
    <message>
        <source>Next plan</source>
        <translation>Następny plan</translation>
    </message>
    <message>
        <source>Choose the next plan. Enter then accepts it, and Delete rejects it</source>
        <translation>Wybierz następny plan. Enter go przyjmuje, a Delete odrzuca</translation>
    </message>
    <message>
        <source>Previous plan</source>
        <translation>Poprzedni plan</translation>
    </message>
    <message>
        <source>Why this plan?</source>
        <translation>Czemu ten plan?</translation>
    </message>
    <message>
        <source>Accept the recommended plans</source>
        <translation>Przyjmij zalecane plany</translation>
    </message>
    <message>
        <source>The plans as they were in this turn.</source>
        <translation>Plany takie, jakie były w tej turze.</translation>
    </message>
    <message>
        <source>Your bot plays. This is what the pilot would do.</source>
        <translation>Gra twój bot. Oto co zrobiłby pilot.</translation>
    </message>
    <message>
        <source>N chooses a plan, and Enter accepts it. A star marks the pilot&apos;s choice.</source>
        <translation>N wybiera plan, a Enter go przyjmuje. Gwiazdka to wybór pilota.</translation>
    </message>
    <message>
        <source>There is nothing to decide now.</source>
        <translation>Nie ma teraz o czym decydować.</translation>
    </message>
    <message>
        <source>No new plan is needed yet. N chooses one, and Enter accepts it.</source>
        <translation>Nowy plan nie jest jeszcze potrzebny. N wybiera, a Enter przyjmuje.</translation>
    </message>
    <message>
        <source>The pilot is playing. These are its next plans.</source>
        <translation>Gra pilot. Oto jego następne plany.</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n plan(s)</source>
        <translation>
            <numerusform>Przyjmij %n plan</numerusform>
            <numerusform>Przyjmij %n plany</numerusform>
            <numerusform>Przyjmij %n planów</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Przyjmij</translation>
    </message>
    <message>
        <source>N chooses a plan, and Enter accepts it</source>
        <translation>N wybiera plan, a Enter go przyjmuje</translation>
    </message>
    <message>
        <source>No plans: this contest is played without pilots.</source>
        <translation>Brak planów: te zawody są rozgrywane bez pilotów.</translation>
    </message>
</context>
<context>
    <name>beetledeck::PlanRows</name>
    <message>
        <source>withdrawn</source>
        <translation>wycofany</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>przyjęty</translation>
    </message>
    <message>
        <source>running</source>
        <translation>trwa</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>odrzucony</translation>
    </message>
    <message>
        <source>over</source>
        <translation>zakończony</translation>
    </message>
    <message>
        <source>In a typed directive, it is plan %1</source>
        <translation>We wpisywanej dyrektywie to plan %1</translation>
    </message>
    <message>
        <source>The pilot has no new plan to offer now.</source>
        <translation>Pilot nie ma teraz nowego planu.</translation>
    </message>
</context>
<context>
    <name>beetledeck::Plot</name>
    <message>
        <source>We</source>
        <translation>My</translation>
    </message>
</context>
<context>
    <name>beetledeck::Practice</name>
    <message>
        <source>Cannot make a folder for the puzzle archives: %1</source>
        <translation>Nie można utworzyć folderu na archiwa układanek: %1</translation>
    </message>
    <message>
        <source>We</source>
        <translation>My</translation>
    </message>
    <message>
        <source>The pilot</source>
        <translation>Pilot</translation>
    </message>
    <message>
        <source>Rival %1</source>
        <translation>Rywal %1</translation>
    </message>
    <message>
        <source>P</source>
        <comment>The pilot, as a rival</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>Rival 1</comment>
        <translation>R%1</translation>
    </message>
</context>
<context>
    <name>beetledeck::PracticeBar</name>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>The length of a practice turn</source>
        <translation>Długość tury treningowej</translation>
    </message>
    <message>
        <source>Start every practice game anew</source>
        <translation>Zacznij wszystkie gry treningowe od nowa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>New world…</source>
        <translation>Nowy świat…</translation>
    </message>
    <message>
        <source>Show the truth: the rivals&apos; cages and blocks in the last move, who placed each tile, all gangs and the banks&apos; money. No pilot sees it</source>
        <translation>Pokaż prawdę: klatki i blokady rywali w ostatnim ruchu, kto ułożył który kafelek, wszystkie gangi i pieniądze w bankach. Żaden pilot tego nie widzi</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zakończ turę</translation>
    </message>
    <message>
        <source>End this turn on every server, and wait for me in the next</source>
        <translation>Zakończ tę turę na każdym serwerze i czekaj na mnie w następnej</translation>
    </message>
    <message>
        <source>Pause, so that the turn ends when I say; or let the clock run again</source>
        <translation>Wstrzymaj, aby tura kończyła się na mój znak, albo puść zegar z powrotem</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>Debrief: our place, and the moments that cost most</source>
        <translation>Podsumowanie: nasze miejsce i chwile, które kosztowały najwięcej</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Koniec meczu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>turns</comment>
        <translation>
            <numerusform>jeszcze %Ln</numerusform>
            <numerusform>jeszcze %Ln</numerusform>
            <numerusform>jeszcze %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Reveal the rivals</source>
        <translation>Odsłoń rywali</translation>
    </message>
</context>
<context>
    <name>beetledeck::QuickHelp</name>
    <message>
        <source>Help: %1</source>
        <translation>Pomoc: %1</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Przejdź lekcję</translation>
    </message>
    <message>
        <source>User manual</source>
        <translation>Podręcznik</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Punktacja</translation>
    </message>
    <message>
        <source>Marks on the map</source>
        <translation>Znaki na mapie</translation>
    </message>
    <message>
        <source>Three games run side by side, each on servers of its own. Open a game&apos;s tab and press F1 there for its goal and its marks, or take a two-minute lesson from the Help menu.</source>
        <translation>Trzy gry toczą się obok siebie, każda na własnych serwerach. Otwórz kartę gry i naciśnij tam F1, aby poznać jej cel i znaki, albo przejdź dwuminutową lekcję z menu Pomoc.</translation>
    </message>
    <message>
        <source>Who drives</source>
        <translation>Kto steruje</translation>
    </message>
    <message>
        <source>**Manual**: you give every order.

**Assist**: the pilot proposes, and Space accepts.

**Autopilot**: the pilot plays, and your orders still come first.

**External**: a bot of your own plays through the console.</source>
        <translation>**Ręczny**: ty wydajesz każdy rozkaz.

**Asysta**: pilot proponuje, a spacja przyjmuje.

**Autopilot**: gra pilot, ale twoje rozkazy mają pierwszeństwo.

**Bot**: przez konsolę gra twój własny bot.</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Strzałki, Enter</translation>
    </message>
    <message>
        <source>Move the cursor on the map, and act there</source>
        <translation>Przesuń kursor po mapie i działaj w tym miejscu</translation>
    </message>
    <message>
        <source>Ctrl+arrows, drag</source>
        <translation>Ctrl+strzałki, przeciąganie</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Przesuń widok</translation>
    </message>
    <message>
        <source>+, -, wheel</source>
        <translation>+, -, kółko</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Powiększ lub pomniejsz</translation>
    </message>
    <message>
        <source>This game&apos;s keys</source>
        <translation>Klawisze tej gry</translation>
    </message>
    <message>
        <source>The console&apos;s keys</source>
        <translation>Klawisze konsoli</translation>
    </message>
</context>
<context>
    <name>beetledeck::Ranking</name>
    <message>
        <source>Total</source>
        <translation>Razem</translation>
    </message>
</context>
<context>
    <name>beetledeck::Relay</name>
    <message>
        <source>(the client&apos;s own reply of this turn)</source>
        <translation>(własna odpowiedź klienta z tej tury)</translation>
    </message>
</context>
<context>
    <name>beetledeck::ReplayBar</name>
    <message>
        <source>Top markers: rounds</source>
        <translation>Górne znaczniki: rundy</translation>
    </message>
    <message>
        <source>Bottom markers: your orders</source>
        <translation>Dolne znaczniki: twoje rozkazy</translation>
    </message>
    <message>
        <source>Export figures…</source>
        <translation>Eksportuj dane…</translation>
    </message>
    <message>
        <source>Export wire log…</source>
        <translation>Eksportuj komunikację…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Zapisywanie %1…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Zapisano %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Zapisz kopię…</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Wynik %1</translation>
    </message>
    <message>
        <source>Replay · turn %L1 of %L2</source>
        <translation>Powtórka · tura %L1 z %L2</translation>
    </message>
    <message>
        <source>Middle markers: outages, and crashes of your bot</source>
        <translation>Środkowe znaczniki: przerwy w łączności i awarie twojego bota</translation>
    </message>
    <message>
        <source>What cost most</source>
        <translation>Co kosztowało najwięcej</translation>
    </message>
</context>
<context>
    <name>beetledeck::Scoreboard</name>
    <message>
        <source>Scoreboard: %1</source>
        <translation>Tablica wyników: %1</translation>
    </message>
    <message>
        <source>Next map</source>
        <translation>Następna mapa</translation>
    </message>
    <message>
        <source>Previous map</source>
        <translation>Poprzednia mapa</translation>
    </message>
    <message>
        <source>Stay on this map, or go on</source>
        <translation>Zostań na tej mapie albo idź dalej</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Wyjdź z pełnego ekranu</translation>
    </message>
    <message>
        <source>Page Up and Page Down change the map, and H stays on it. F11 is full screen.</source>
        <translation>Page Up i Page Down zmieniają mapę, H na niej zostaje. F11 to pełny ekran.</translation>
    </message>
    <message>
        <source>%1: won by %2</source>
        <translation>%1: wygrywa %2</translation>
    </message>
    <message numerus="yes">
        <source>The map appears after %n turn(s)</source>
        <translation>
            <numerusform>Mapa pojawi się po %n turze</numerusform>
            <numerusform>Mapa pojawi się po %n turach</numerusform>
            <numerusform>Mapa pojawi się po %n turach</numerusform>
        </translation>
    </message>
    <message>
        <source>turn %L1</source>
        <translation>tura %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) behind</source>
        <translation>
            <numerusform>%n tura opóźnienia</numerusform>
            <numerusform>%n tury opóźnienia</numerusform>
            <numerusform>%n tur opóźnienia</numerusform>
        </translation>
    </message>
    <message>
        <source>held</source>
        <translation>zatrzymana</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Klasyfikacja końcowa</translation>
    </message>
    <message>
        <source>Starts in %1</source>
        <translation>Start za %1</translation>
    </message>
    <message>
        <source>Starting soon</source>
        <translation>Zaraz start</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>zostało %1</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>minęło %1</translation>
    </message>
    <message>
        <source>Replay · %1</source>
        <translation>Powtórka · %1</translation>
    </message>
    <message>
        <source>Paused · %1</source>
        <translation>Pauza · %1</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Rozgrzewka</translation>
    </message>
</context>
<context>
    <name>beetledeck::ServerBar</name>
    <message>
        <source>Turn %1 · paused</source>
        <translation>Tura %1 · pauza</translation>
    </message>
    <message>
        <source>Calls %1/%2</source>
        <translation>Wywołania %1/%2</translation>
    </message>
    <message>
        <source>The time left in this turn</source>
        <translation>Czas do końca tej tury</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Wynik %1</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>Tryb: %1</translation>
    </message>
    <message>
        <source>The relay is not listening</source>
        <translation>Przekaźnik nie nasłuchuje</translation>
    </message>
    <message>
        <source>Port %1: no bot yet</source>
        <translation>Port %1: jeszcze bez bota</translation>
    </message>
    <message>
        <source>Port %1: the bot drives</source>
        <translation>Port %1: steruje bot</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tura %1</translation>
    </message>
    <message>
        <source>Turn %1 · %L2 s</source>
        <translation>Tura %1 · %L2 s</translation>
    </message>
    <message>
        <source>Port %1: no bot, the pilot plays</source>
        <translation>Port %1: brak bota, gra pilot</translation>
    </message>
    <message>
        <source>The calls used in this turn, and the server&apos;s limit. A round trip takes %L1 ms</source>
        <translation>Wywołania zużyte w tej turze i limit serwera. Odpowiedź wraca po %L1 ms</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Cisza</translation>
    </message>
    <message>
        <source>Bad login</source>
        <translation>Zły login</translation>
    </message>
    <message>
        <source>No link</source>
        <translation>Brak łącza</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Łączenie</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>%L1 s left</source>
        <translation>zostało %L1 s</translation>
    </message>
    <message>
        <source>%L1 min left</source>
        <translation>zostało %L1 min</translation>
    </message>
</context>
<context>
    <name>beetledeck::ServerCard</name>
    <message>
        <source>A click opens this server; with Ctrl, in a window of its own</source>
        <translation>Kliknięcie otwiera ten serwer; z Ctrl – w osobnym oknie</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Wynik %1</translation>
    </message>
    <message>
        <source>%L1 a turn</source>
        <translation>%L1 na turę</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Miejsce %1</translation>
    </message>
</context>
<context>
    <name>beetledeck::ServerPane</name>
    <message>
        <source>Orders</source>
        <translation>Rozkazy</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Łącze</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilot</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>The bot&apos;s order</source>
        <translation>Rozkaz bota</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Twój rozkaz</translation>
    </message>
    <message>
        <source>To the list of orders and back</source>
        <translation>Do listy rozkazów i z powrotem</translation>
    </message>
    <message>
        <source>To the command line and back</source>
        <translation>Do wiersza poleceń i z powrotem</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rywale</translation>
    </message>
    <message>
        <source>Replay: look back through the journal, while the game goes on</source>
        <translation>Powtórka: przejrzyj dziennik, podczas gdy gra trwa</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Plany</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Wykres</translation>
    </message>
</context>
<context>
    <name>beetledeck::ServerProbe</name>
    <message>
        <source>No turn ends: the server stands still</source>
        <translation>Żadna tura się nie kończy: serwer stoi</translation>
    </message>
    <message>
        <source>%1 hangs up at once, as servers do before the start and after the end</source>
        <translation>%1 od razu się rozłącza, jak serwery przed początkiem i po końcu zawodów</translation>
    </message>
    <message>
        <source>No link to %1: %2</source>
        <translation>Brak połączenia z %1: %2</translation>
    </message>
    <message>
        <source>Reached at %1:%2</source>
        <translation>Odpowiada pod %1:%2</translation>
    </message>
    <message>
        <source>The login %1 is accepted</source>
        <translation>Login %1 został przyjęty</translation>
    </message>
    <message>
        <source>It does not know %1, so it is no server of %2. Is the port right?</source>
        <translation>Nie zna polecenia %1, więc nie jest serwerem zadania %2. Czy port jest właściwy?</translation>
    </message>
    <message>
        <source>The task is %1</source>
        <translation>Zadanie to %1</translation>
    </message>
    <message>
        <source>Turns last %1 s</source>
        <translation>Tury trwają %1 s</translation>
    </message>
    <message>
        <source>Turns last %1 s, not the profile&apos;s %2 s. Play follows the server</source>
        <translation>Tury trwają %1 s, a nie %2 s jak w profilu. Gra dostosuje się do serwera</translation>
    </message>
    <message>
        <source>The round trip of %1 ms is too long for such turns</source>
        <translation>Opóźnienie %1 ms jest za duże na takie tury</translation>
    </message>
    <message>
        <source>The round trip is %1 ms</source>
        <translation>Opóźnienie wynosi %1 ms</translation>
    </message>
    <message>
        <source>This round&apos;s archive, %1, opens</source>
        <translation>Archiwum tej rundy, %1, otwiera się</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Gra się skończyła</translation>
    </message>
</context>
<context>
    <name>beetledeck::ServerTable</name>
    <message>
        <source>Server</source>
        <translation>Serwer</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tura</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Połączone</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Drużyny</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Bez zapisu</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Shut until the start</source>
        <translation>Zamknięty do startu</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Trwa gra</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Rozgrzewka</translation>
    </message>
</context>
<context>
    <name>beetledeck::ServerWindow</name>
    <message>
        <source>Close this window</source>
        <translation>Zamknij to okno</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
</context>
<context>
    <name>beetledeck::Sparkline</name>
    <message>
        <source>The rate in each of the last 300 turns</source>
        <translation>Tempo w każdej z ostatnich 300 tur</translation>
    </message>
</context>
<context>
    <name>beetledeck::StandingsTable</name>
    <message>
        <source>Team</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>100 × the score / the mean of the three best scores</source>
        <translation>100 × wynik / średnia trzech najlepszych wyników</translation>
    </message>
    <message>
        <source>gaining</source>
        <translation>zyskujemy</translation>
    </message>
    <message>
        <source>slipping</source>
        <translation>tracimy</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>przewaga %1</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>strata %1</translation>
    </message>
    <message>
        <source>Rank %1 of %2</source>
        <translation>Miejsce %1 z %2</translation>
    </message>
</context>
<context>
    <name>beetledeck::TaskTab</name>
    <message>
        <source>Show %1</source>
        <translation>Pokaż %1</translation>
    </message>
    <message>
        <source>Open this server in a window of its own</source>
        <translation>Otwórz ten serwer w osobnym oknie</translation>
    </message>
    <message>
        <source>All of this task&apos;s servers on autopilot, or back</source>
        <translation>Wszystkie serwery tego zadania na autopilota albo z powrotem</translation>
    </message>
</context>
<context>
    <name>beetledeck::TeamTable</name>
    <message>
        <source>Team</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Ranking points on all servers</source>
        <translation>Punkty rankingowe ze wszystkich serwerów</translation>
    </message>
    <message>
        <source>● if connected, with the calls in the last turn</source>
        <translation>● oznacza połączenie, obok wywołania w ostatniej turze</translation>
    </message>
    <message>
        <source>Since this window was opened</source>
        <translation>Od otwarcia tego okna</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Wywołania</translation>
    </message>
    <message>
        <source>Limit errors</source>
        <translation>Błędy limitu</translation>
    </message>
    <message>
        <source>Failed logins</source>
        <translation>Złe logowania</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>wbudowany</translation>
    </message>
    <message numerus="yes">
        <source>● %n call(s)</source>
        <translation>
            <numerusform>● %n wywołanie</numerusform>
            <numerusform>● %n wywołania</numerusform>
            <numerusform>● %n wywołań</numerusform>
        </translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>scored</source>
        <translation>punktuje</translation>
    </message>
    <message>
        <source>got in</source>
        <translation>weszła</translation>
    </message>
</context>
<context>
    <name>beetledeck::Timeline</name>
    <message>
        <source>To the previous marker</source>
        <translation>Do poprzedniego znacznika</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Krok wstecz</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Odtwórz albo wstrzymaj</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Krok naprzód</translation>
    </message>
    <message>
        <source>To the next marker</source>
        <translation>Do następnego znacznika</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Kroki na sekundę</translation>
    </message>
    <message>
        <source>Play backward, or pause</source>
        <translation>Odtwarzaj wstecz albo wstrzymaj</translation>
    </message>
    <message>
        <source>Go to a turn</source>
        <translation>Przejdź do tury</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 kr./s</translation>
    </message>
</context>
<context>
    <name>beetledeck::TroubleLine</name>
    <message>
        <source>Accept the plans that end this loss</source>
        <translation>Przyjmij plany, które kończą tę stratę</translation>
    </message>
    <message>
        <source>Accept plan</source>
        <translation>Przyjmij plan</translation>
    </message>
</context>
<context>
    <name>beetledeck::TurnScheduler</name>
    <message>
        <source>The server refuses WAIT</source>
        <translation>Serwer odrzuca WAIT</translation>
    </message>
</context>
<context>
    <name>beetledeck::WelcomeBar</name>
    <message>
        <source>Welcome</source>
        <translation>Powitanie</translation>
    </message>
    <message>
        <source>Watch, or take over</source>
        <translation>Patrz albo przejmij stery</translation>
    </message>
    <message>
        <source>Autopilots are playing practice games. Press Manual to play one yourself.</source>
        <translation>Autopiloty grają treningowo. Włącz tryb ręczny, by zagrać samemu.</translation>
    </message>
    <message>
        <source>See them all</source>
        <translation>Zobacz wszystkie</translation>
    </message>
    <message>
        <source>Learn a game</source>
        <translation>Poznaj grę</translation>
    </message>
    <message>
        <source>Two minutes each, by playing. F1 explains whatever is on the screen.</source>
        <translation>Dwie minuty na każdą. F1 objaśnia to, co widać na ekranie.</translation>
    </message>
    <message>
        <source>Play a contest</source>
        <translation>Zagraj w zawodach</translation>
    </message>
    <message>
        <source>You need its host, and your team&apos;s login and password.</source>
        <translation>Potrzebujesz adresu serwera oraz loginu i hasła drużyny.</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Połącz…</translation>
    </message>
    <message>
        <source>Plug in a bot</source>
        <translation>Podłącz bota</translation>
    </message>
    <message>
        <source>Your own program plays, and the console shows it.</source>
        <translation>Gra twój program, a konsola to pokazuje.</translation>
    </message>
    <message>
        <source>Read how</source>
        <translation>Przeczytaj jak</translation>
    </message>
    <message>
        <source>Close. The Help menu brings it back</source>
        <translation>Zamknij. Powitanie przywrócisz z menu Pomoc</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>beetledeck::WireLog</name>
    <message>
        <source>Filter</source>
        <translation>Filtr</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Wszystko</translation>
    </message>
    <message>
        <source>Pilot&apos;s</source>
        <translation>Pilota</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Moje</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Błędy</translation>
    </message>
    <message>
        <source>Bot&apos;s</source>
        <translation>Bota</translation>
    </message>
</context>
<context>
    <name>beetledeck::WorldForms</name>
    <message>
        <source>World for</source>
        <translation>Świat serwera</translation>
    </message>
</context>
<context>
    <name>beetledeck::drills::ui::CheckersBoard</name>
    <message>
        <source>Square %1</source>
        <translation>Pole %1</translation>
    </message>
    <message>
        <source>Men move only on the dark squares</source>
        <translation>Pionki chodzą tylko po ciemnych polach</translation>
    </message>
    <message>
        <source>Legal: %1</source>
        <translation>Ruch dozwolony: %1</translation>
    </message>
    <message>
        <source>%1-%2 is illegal: %3</source>
        <translation>Ruch %1-%2 jest niedozwolony: %3</translation>
    </message>
</context>
<context>
    <name>beetledeck::drills::ui::DrillsWindow</name>
    <message>
        <source>Robots</source>
        <translation>Roboty</translation>
    </message>
    <message>
        <source>Checkers</source>
        <translation>Warcaby</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ćwiczenia</translation>
    </message>
    <message>
        <source>Two offline problems to warm up on, apart from the three games. They need no server and earn no points.</source>
        <translation>Dwa zadania na rozgrzewkę, niezależne od trzech gier. Nie potrzebują serwera i nie dają punktów.</translation>
    </message>
    <message>
        <source>Drag a white man to have its move judged. White moves up.

A click sets a white man, and a right click a black one; another click takes it off.

Keys: the arrows move the cursor, W and B set men, Enter lifts a man and puts it down.</source>
        <translation>Przeciągnij biały pionek, aby ocenić jego ruch. Białe idą w górę.

Kliknięcie stawia biały pionek, a kliknięcie prawym przyciskiem czarny; ponowne kliknięcie go zdejmuje.

Klawisze: strzałki przesuwają kursor, W i B stawiają pionki, Enter podnosi i odkłada pionek.</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Wyczyść planszę</translation>
    </message>
    <message>
        <source>Legal landing square</source>
        <translation>Dozwolone pole docelowe</translation>
    </message>
</context>
<context>
    <name>beetledeck::drills::ui::RobotsView</name>
    <message>
        <source>Second</source>
        <translation>Sekunda</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Counts for no quadrant</source>
        <translation>Poza ćwiartkami</translation>
    </message>
    <message>
        <source>Spread: the mean distance from the centre of mass. Click to go there.</source>
        <translation>Rozproszenie: średnia odległość od środka masy. Kliknij, aby tam przejść.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Open a swarm</source>
        <translation>Otwórz rój</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Wygeneruj</translation>
    </message>
    <message>
        <source>A generated swarm has a field of its own; clear the size</source>
        <translation>Wygenerowany rój ma własne pole; wyczyść rozmiar</translation>
    </message>
    <message>
        <source>Size, as 101x103</source>
        <translation>Rozmiar, np. 101x103</translation>
    </message>
    <message>
        <source>Leave it empty for the smallest field that holds the robots</source>
        <translation>Zostaw puste, aby użyć najmniejszego pola, które mieści roboty</translation>
    </message>
    <message>
        <source>Jump to the picture</source>
        <translation>Skocz do obrazka</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Dopasuj</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wczytywanie…</translation>
    </message>
    <message numerus="yes">
        <source>%n robot(s) on %1x%2; period %L3 s</source>
        <translation>
            <numerusform>%n robot na polu %1x%2; okres %L3 s</numerusform>
            <numerusform>%n roboty na polu %1x%2; okres %L3 s</numerusform>
            <numerusform>%n robotów na polu %1x%2; okres %L3 s</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadrants: %1 × %2 × %3 × %4 = %5</source>
        <translation>Ćwiartki: %1 × %2 × %3 × %4 = %5</translation>
    </message>
    <message>
        <source>Second %1</source>
        <translation>Sekunda %1</translation>
    </message>
</context>
<context>
    <name>beetledeck::drills::ui::SwarmCanvas</name>
    <message>
        <source>Open or paste a swarm, one robot a line as p=X,Y v=DX,DY, or generate one.</source>
        <translation>Otwórz albo wklej rój, po jednym robocie w wierszu jako p=X,Y v=DX,DY, albo go wygeneruj.</translation>
    </message>
    <message>
        <source>Robots at %1,%2: %3</source>
        <translation>Roboty w %1,%2: %3</translation>
    </message>
</context>
<context>
    <name>beetledeck::heist::ui::CityMap</name>
    <message>
        <source>Waiting for the city…</source>
        <translation>Czekam na miasto…</translation>
    </message>
    <message>
        <source>The banks and the gangs are shown when the contest is over</source>
        <translation>Banki i gangi zostaną pokazane po zakończeniu zawodów</translation>
    </message>
</context>
<context>
    <name>beetledeck::heist::ui::GangPanel</name>
    <message>
        <source>Team</source>
        <translation>Szajka</translation>
    </message>
    <message>
        <source>What it carries, and its capacity</source>
        <translation>Ile niesie i ile uniesie</translation>
    </message>
    <message>
        <source>Dex.</source>
        <translation>Zręcz.</translation>
    </message>
    <message>
        <source>Its total dexterity</source>
        <translation>Łączna zręczność</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Zajęcie</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Kroki</translation>
    </message>
    <message>
        <source>From the nest</source>
        <translation>Od Dziupli</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Kasa</translation>
    </message>
    <message>
        <source>An estimate</source>
        <translation>Oszacowanie</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Zabezp.</translation>
    </message>
    <message>
        <source>As far as our robberies have shown</source>
        <translation>Tyle, ile pokazały nasze napady</translation>
    </message>
    <message>
        <source>Ago</source>
        <translation>Temu</translation>
    </message>
    <message>
        <source>Turns since our last visit</source>
        <translation>Tury od naszej ostatniej wizyty</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Łup</translation>
    </message>
    <message>
        <source>All that we have taken from it</source>
        <translation>Wszystko, co z niego zabraliśmy</translation>
    </message>
    <message>
        <source>Teams %L1</source>
        <translation>Szajki %L1</translation>
    </message>
    <message>
        <source>Banks %L1</source>
        <translation>Banki %L1</translation>
    </message>
    <message>
        <source>Recruits %L1</source>
        <translation>Rekruci %L1</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Łup</translation>
    </message>
</context>
<context>
    <name>beetledeck::heist::ui::RecruitPanel</name>
    <message>
        <source>Free thief</source>
        <translation>Wolny złodziej</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Zręczność</translation>
    </message>
    <message>
        <source>A team opens banks whose security is at most its total dexterity</source>
        <translation>Szajka otwiera banki o zabezpieczeniach nie większych niż jej łączna zręczność</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Udźwig</translation>
    </message>
    <message>
        <source>The money that the thief can carry</source>
        <translation>Ile pieniędzy uniesie złodziej</translation>
    </message>
    <message>
        <source>How many to train at once; each takes a call</source>
        <translation>Ilu szkolić naraz; każdy to jedno wywołanie</translation>
    </message>
    <message>
        <source>Dexterity %1, capacity %2</source>
        <translation>Zręczność %1, udźwig %2</translation>
    </message>
    <message>
        <source>Of the selected thieves, or of all the free ones</source>
        <translation>Z zaznaczonych złodziei albo ze wszystkich wolnych</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Szkol</translation>
    </message>
    <message>
        <source>Make a team: dexterity %1, capacity %2</source>
        <translation>Utwórz szajkę: zręczność %1, udźwig %2</translation>
    </message>
</context>
<context>
    <name>beetledeck::heist::ui::TeamCard</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n szajka</numerusform>
            <numerusform>%n szajki</numerusform>
            <numerusform>%n szajek</numerusform>
        </translation>
    </message>
    <message>
        <source>Loot %1 of %2</source>
        <translation>Łup %1 z %2</translation>
    </message>
    <message>
        <source>Loot %1 of %2, dexterity %3</source>
        <translation>Łup %1 z %2, zręczność %3</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>Dziupla</translation>
    </message>
    <message>
        <source>Bank %1, %2</source>
        <translation>Bank %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1. %2, in %n turn(s)</source>
        <translation>
            <numerusform>%1. %2, za %n turę</numerusform>
            <numerusform>%1. %2, za %n tury</numerusform>
            <numerusform>%1. %2, za %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>Team %1 (number %2)</source>
        <translation>Szajka %1 (numer %2)</translation>
    </message>
</context>
<context>
    <name>beetledeck::heist::ui::View</name>
    <message>
        <source>Whole city</source>
        <translation>Całe miasto</translation>
    </message>
    <message>
        <source>Show the whole city</source>
        <translation>Pokaż całe miasto</translation>
    </message>
    <message>
        <source>Next team</source>
        <translation>Następna szajka</translation>
    </message>
    <message>
        <source>Select the next team; Ctrl+A selects all</source>
        <translation>Zaznacz następną szajkę; Ctrl+A zaznacza wszystkie</translation>
    </message>
    <message>
        <source>Rob</source>
        <translation>Okradnij</translation>
    </message>
    <message>
        <source>Rob the bank where the team stands</source>
        <translation>Okradnij bank, w którym stoi szajka</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Zbadaj</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>Do Dziupli</translation>
    </message>
    <message>
        <source>Bring the loot to the nest</source>
        <translation>Zanieś łup do Dziupli</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Stój</translation>
    </message>
    <message>
        <source>Stay where it is</source>
        <translation>Zostań w miejscu</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Oddaj</translation>
    </message>
    <message>
        <source>Give the team back to the pilot</source>
        <translation>Oddaj szajkę pilotowi</translation>
    </message>
    <message>
        <source>Dismantle</source>
        <translation>Rozwiąż</translation>
    </message>
    <message>
        <source>Free its thieves; only in the nest</source>
        <translation>Zwolnij jej złodziei; tylko w Dziupli</translation>
    </message>
    <message>
        <source>Drag over the area to explore, or mark two corners with Enter. Esc cancels.</source>
        <translation>Przeciągnij po obszarze do zbadania albo wskaż dwa rogi klawiszem Enter. Esc anuluje.</translation>
    </message>
    <message>
        <source>Mark an area to search for banks, by the selected teams or else by new scouts</source>
        <translation>Wskaż obszar, w którym banków poszukają zaznaczone szajki albo nowi zwiadowcy</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Śledź</translation>
    </message>
    <message>
        <source>Keep the selected team in the middle of the map</source>
        <translation>Trzymaj zaznaczoną szajkę na środku mapy</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Odznacz</translation>
    </message>
    <message>
        <source>Stop marking an area, or else select nothing</source>
        <translation>Przerwij wskazywanie obszaru albo odznacz wszystko</translation>
    </message>
    <message>
        <source>All teams</source>
        <translation>Wszystkie szajki</translation>
    </message>
    <message>
        <source>Select every team</source>
        <translation>Zaznacz wszystkie szajki</translation>
    </message>
    <message>
        <source>Queue a stop</source>
        <translation>Dodaj przystanek</translation>
    </message>
    <message>
        <source>Add the cell that is pointed at to the selected teams&apos; stops</source>
        <translation>Dodaj wskazane pole do przystanków zaznaczonych szajek</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>Odwołaj</translation>
    </message>
    <message>
        <source>Call off the waiting jobs</source>
        <translation>Odwołaj czekające zlecenia</translation>
    </message>
    <message>
        <source>Too hard</source>
        <translation>Za trudny</translation>
    </message>
    <message>
        <source>Drag over an area, or mark two corners with Enter: new scouts will search it. Esc cancels.</source>
        <translation>Przeciągnij po obszarze albo wskaż dwa rogi klawiszem Enter: zbadają go nowi zwiadowcy. Esc anuluje.</translation>
    </message>
    <message numerus="yes">
        <source>Click or Enter: raid %1, %2, in %n turn(s). %3. Shift+click or Q queues it.</source>
        <translation>
            <numerusform>Kliknięcie albo Enter: napad na %1, %2, za %n turę. %3. Shift albo Q dodaje przystanek.</numerusform>
            <numerusform>Kliknięcie albo Enter: napad na %1, %2, za %n tury. %3. Shift albo Q dodaje przystanek.</numerusform>
            <numerusform>Kliknięcie albo Enter: napad na %1, %2, za %n tur. %3. Shift albo Q dodaje przystanek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click or Enter: go to %1, %2, in %n turn(s). Shift+click or Q queues it.</source>
        <translation>
            <numerusform>Kliknięcie albo Enter: dojście do %1, %2, za %n turę. Shift albo Q dodaje przystanek.</numerusform>
            <numerusform>Kliknięcie albo Enter: dojście do %1, %2, za %n tury. Shift albo Q dodaje przystanek.</numerusform>
            <numerusform>Kliknięcie albo Enter: dojście do %1, %2, za %n tur. Shift albo Q dodaje przystanek.</numerusform>
        </translation>
    </message>
    <message>
        <source>May open</source>
        <translation>Może otworzy</translation>
    </message>
    <message>
        <source>A tour takes %1 banks at most, so only those nearest to the nest are selected. Esc deselects.</source>
        <translation>Wyprawa obejmuje najwyżej %1 banków, więc zaznaczone są tylko te najbliżej dziupli. Esc odznacza.</translation>
    </message>
    <message>
        <source>Gang</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Repeat the tour</source>
        <translation>Powtarzaj wyprawę</translation>
    </message>
    <message>
        <source>Rob the chosen plan&apos;s banks again and again, with the selected teams or a new one</source>
        <translation>Okradaj w kółko banki wybranego planu, zaznaczonymi szajkami albo nową</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Zabezp.</translation>
    </message>
    <message>
        <source>Label the banks with what is known of their security</source>
        <translation>Podpisz banki tym, co wiadomo o ich zabezpieczeniach</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Trasy</translation>
    </message>
    <message>
        <source>Draw where the pilot&apos;s teams go next</source>
        <translation>Rysuj, dokąd idą teraz szajki pilota</translation>
    </message>
    <message>
        <source>Explore without robbing</source>
        <translation>Zbadaj bez napadów</translation>
    </message>
    <message>
        <source>Mark an area whose banks are to be found, but not tried</source>
        <translation>Zaznacz obszar, w którym banki trzeba znaleźć, ale ich nie ruszać</translation>
    </message>
    <message>
        <source>Include the bank</source>
        <translation>Dołącz bank</translation>
    </message>
    <message>
        <source>Put the bank that is pointed at into the chosen tour, or take it out</source>
        <translation>Dodaj wskazany bank do wybranej wyprawy albo go z niej usuń</translation>
    </message>
    <message>
        <source>Under your orders</source>
        <translation>Pod twoimi rozkazami</translation>
    </message>
    <message>
        <source>Several teams</source>
        <translation>Kilka szajek</translation>
    </message>
    <message>
        <source>J sends the selected teams round these banks, again and again. Esc cancels.</source>
        <translation>J każe zaznaczonym szajkom obchodzić te banki w kółko. Esc anuluje.</translation>
    </message>
    <message>
        <source>Find banks first: press N and Enter to send scouts, or E to choose where they search.</source>
        <translation>Najpierw znajdź banki: N i Enter wysyła zwiadowców, a E pozwala wybrać, gdzie mają szukać.</translation>
    </message>
    <message>
        <source>Click a cell to go there, or a bank to raid it. Shift+click queues stops; Ctrl+click drafts a tour.</source>
        <translation>Kliknij pole, by tam pójść, albo bank, by na niego napaść. Shift+klik dodaje przystanki; Ctrl+klik układa wyprawę.</translation>
    </message>
    <message>
        <source>Our nest</source>
        <translation>Nasza Dziupla</translation>
    </message>
    <message>
        <source>Bank, with its likely coins</source>
        <translation>Bank i szacowane monety</translation>
    </message>
    <message>
        <source>Click a team to command it yourself, or banks to draft a tour of your own.</source>
        <translation>Kliknij szajkę, by nią dowodzić, albo banki, by ułożyć własną wyprawę.</translation>
    </message>
    <message>
        <source>Our team, with its loot</source>
        <translation>Nasza szajka z łupem</translation>
    </message>
    <message>
        <source>Click a bank to add it to this tour or to take it out. J repeats the tour until you stop it.</source>
        <translation>Kliknij bank, aby dodać go do trasy lub usunąć. J powtarza trasę, aż ją zatrzymasz.</translation>
    </message>
    <message>
        <source>Nearly empty</source>
        <translation>Prawie pusty</translation>
    </message>
    <message>
        <source>Unopened</source>
        <translation>Nieotwarty</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>Zbadane</translation>
    </message>
    <message>
        <source>E sends scouts to find banks. Make a team in the Gang panel, then click it to command it.</source>
        <translation>E wysyła zwiadowców na poszukiwanie banków. Utwórz szajkę w panelu Gang, a potem kliknij ją, by nią dowodzić.</translation>
    </message>
</context>
<context>
    <name>beetledeck::heist::ui::WaitingCard</name>
    <message numerus="yes">
        <source>%n job(s) waiting</source>
        <translation>
            <numerusform>%n zlecenie czeka</numerusform>
            <numerusform>%n zlecenia czekają</numerusform>
            <numerusform>%n zleceń czeka</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next needs %n more recruit(s)</source>
        <translation>
            <numerusform>Najbliższemu brakuje %n rekruta</numerusform>
            <numerusform>Najbliższemu brakuje %n rekrutów</numerusform>
            <numerusform>Najbliższemu brakuje %n rekrutów</numerusform>
        </translation>
    </message>
    <message>
        <source>The gang has as many teams as it may</source>
        <translation>Osiągnięto limit szajek</translation>
    </message>
</context>
<context>
    <name>beetledeck::jigsaw::ui::BoardEditModel</name>
    <message numerus="yes">
        <source>No room on the board: %n tile(s) left on the table.</source>
        <translation>
            <numerusform>Brak miejsca na planszy: %n kafelek został na stole.</numerusform>
            <numerusform>Brak miejsca na planszy: %n kafelki zostały na stole.</numerusform>
            <numerusform>Brak miejsca na planszy: %n kafelków zostało na stole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpinned, and back in the tray: %n tile(s).</source>
        <translation>
            <numerusform>Odpięto i odłożono na tacę %n kafelek.</numerusform>
            <numerusform>Odpięto i odłożono na tacę %n kafelki.</numerusform>
            <numerusform>Odpięto i odłożono na tacę %n kafelków.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beetledeck::jigsaw::ui::DoubtPanel</name>
    <message>
        <source>None of these (0)</source>
        <translation>Żaden z nich (0)</translation>
    </message>
    <message>
        <source>Skip (D)</source>
        <translation>Pomiń (D)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Zamknij (Esc)</translation>
    </message>
    <message>
        <source>Which tile belongs in cell %1?</source>
        <translation>Który kafelek pasuje na pole %1?</translation>
    </message>
    <message>
        <source>The solver goes on from there…</source>
        <translation>Program układa dalej…</translation>
    </message>
    <message>
        <source>The solver has no doubt left.</source>
        <translation>Program nie ma już wątpliwości.</translation>
    </message>
    <message>
        <source>You have skipped the doubts that matter most. D starts again.</source>
        <translation>Najważniejsze pytania zostały pominięte. D zaczyna od nowa.</translation>
    </message>
</context>
<context>
    <name>beetledeck::jigsaw::ui::GuessQueue</name>
    <message>
        <source>%1.  Tile %2 to cell %3</source>
        <translation>%1.  Kafelek %2 na pole %3</translation>
    </message>
    <message>
        <source>The tiles that you put on the board wait here, and are guessed one a turn.</source>
        <translation>Kafelki położone na planszy czekają tutaj i są zgadywane po jednym na turę.</translation>
    </message>
    <message>
        <source>No guess has been judged yet</source>
        <translation>Nic jeszcze nie zostało ocenione</translation>
    </message>
    <message>
        <source>Turn %1, cell %2: %3</source>
        <translation>Tura %1, pole %2: %3</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>The tiles that you place are guessed in this order, one a turn. Drag to reorder; Home puts one first, and Delete removes it.</source>
        <translation>Twoje kafelki są zgadywane w tej kolejności, po jednym na turę. Przeciągnij, aby ją zmienić; Home przenosi na początek, a Delete usuwa.</translation>
    </message>
    <message>
        <source>The last round, %1</source>
        <translation>Poprzednia runda, %1</translation>
    </message>
    <message>
        <source>Round %1 is over</source>
        <translation>Koniec rundy %1</translation>
    </message>
    <message>
        <source>Points: %1 of %L2</source>
        <translation>Punkty: %1 z %L2</translation>
    </message>
    <message>
        <source>Right: %L1, shared: %L2</source>
        <translation>Trafione: %L1, wspólne: %L2</translation>
    </message>
    <message>
        <source>Wrong: %L1</source>
        <translation>Błędne: %L1</translation>
    </message>
    <message>
        <source>Next: %1, %2×%3 tiles</source>
        <translation>Następna: %1, kafelki %2×%3</translation>
    </message>
</context>
<context>
    <name>beetledeck::jigsaw::ui::Magnifier</name>
    <message>
        <source>Point at a cell to magnify it</source>
        <translation>Wskaż pole, aby je powiększyć</translation>
    </message>
</context>
<context>
    <name>beetledeck::jigsaw::ui::Tray</name>
    <message>
        <source>Chance of belonging in the selected cell: %1%</source>
        <translation>Szansa, że należy do zaznaczonego pola: %1%</translation>
    </message>
</context>
<context>
    <name>beetledeck::jigsaw::ui::View</name>
    <message>
        <source>Best fits for cell %1</source>
        <translation>Najlepsze na pole %1</translation>
    </message>
    <message>
        <source>Loose tiles</source>
        <translation>Wolne kafelki</translation>
    </message>
    <message>
        <source>Best fit</source>
        <translation>Najlepszy</translation>
    </message>
    <message>
        <source>Try the next best tile in the selected cell; Enter places it</source>
        <translation>Przymierz następny najlepszy kafelek do zaznaczonego pola; Enter go kładzie</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Obróć</translation>
    </message>
    <message>
        <source>Turn the held or selected tiles clockwise</source>
        <translation>Obróć trzymane albo zaznaczone kafelki w prawo</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Przypnij</translation>
    </message>
    <message>
        <source>Keep the selected proposals, and queue them as guesses</source>
        <translation>Zachowaj zaznaczone propozycje i dodaj je do kolejki</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Turn picture</source>
        <translation>Obróć obraz</translation>
    </message>
    <message>
        <source>Turn the whole picture, until a placed tile shows which way is up</source>
        <translation>Obróć cały obraz, dopóki ułożony kafelek nie wskaże, gdzie jest góra</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Take back your last change; Ctrl+Shift+Z makes it again</source>
        <translation>Cofnij ostatnią zmianę; Ctrl+Shift+Z ją ponawia</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>Propozycje</translation>
    </message>
    <message>
        <source>Show where the solver would put the loose tiles</source>
        <translation>Pokaż, gdzie program położyłby wolne kafelki</translation>
    </message>
    <message>
        <source>Seams</source>
        <translation>Styki</translation>
    </message>
    <message>
        <source>Tint the seams by how well they match</source>
        <translation>Zabarw styki według dopasowania</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>Czekam na serwer…</translation>
    </message>
    <message>
        <source>Game over: there are no more puzzles</source>
        <translation>Koniec gry: nie ma już układanek</translation>
    </message>
    <message>
        <source>Waiting for round %1</source>
        <translation>Czekam na rundę %1</translation>
    </message>
    <message>
        <source>Opening the puzzle… %1%</source>
        <translation>Otwieranie układanki… %1%</translation>
    </message>
    <message>
        <source>Best fits for this spot</source>
        <translation>Najlepsze w to miejsce</translation>
    </message>
    <message>
        <source>Rule out the selected proposals, lift the selected pins, or take tiles off the table</source>
        <translation>Wyklucz zaznaczone propozycje, zdejmij przypięte kafelki albo zabierz kafelki ze stołu</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Zapytaj mnie</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Wstrzymaj</translation>
    </message>
    <message>
        <source>Keep the queue from being guessed while you are still arranging</source>
        <translation>Nie zgaduj kafelków z kolejki, dopóki jeszcze układasz</translation>
    </message>
    <message>
        <source>To table</source>
        <translation>Na stół</translation>
    </message>
    <message>
        <source>Lay the held or selected tiles on a free part of the table</source>
        <translation>Połóż trzymane albo zaznaczone kafelki w wolnym miejscu stołu</translation>
    </message>
    <message>
        <source>To board</source>
        <translation>Na planszę</translation>
    </message>
    <message>
        <source>Hold the selected fragment over its likeliest place; Enter drops it</source>
        <translation>Przymierz zaznaczony fragment w najbardziej prawdopodobnym miejscu; Enter go kładzie</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Rozłóż</translation>
    </message>
    <message>
        <source>Spread the solver&apos;s firm fragments on the table</source>
        <translation>Rozłóż na stole fragmenty, których program jest pewien</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Wątpliwe</translation>
    </message>
    <message>
        <source>Mark the proposals that the solver is unsure of</source>
        <translation>Oznacz propozycje, których program nie jest pewien</translation>
    </message>
    <message>
        <source>Previous fit</source>
        <translation>Poprzedni pasujący</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>Obróć w lewo</translation>
    </message>
    <message>
        <source>Move the selected tiles</source>
        <translation>Przenieś zaznaczone kafelki</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Select all proposals and pins</source>
        <translation>Zaznacz wszystkie propozycje i przypięte kafelki</translation>
    </message>
    <message>
        <source>Select the group at the cursor</source>
        <translation>Zaznacz grupę pod kursorem</translation>
    </message>
    <message>
        <source>Select the next fragment on the table</source>
        <translation>Zaznacz następny fragment na stole</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>Uprzątnij stół</translation>
    </message>
    <message>
        <source>Put back, or select nothing</source>
        <translation>Odłóż albo usuń zaznaczenie</translation>
    </message>
    <message>
        <source>Pick candidate %1</source>
        <translation>Wybierz kandydata %1</translation>
    </message>
    <message>
        <source>Reject all the candidates</source>
        <translation>Odrzuć wszystkich kandydatów</translation>
    </message>
    <message>
        <source>Go to the cell where your answer would settle the most tiles</source>
        <translation>Przejdź do pola, w którym twoja odpowiedź rozstrzygnie o największej liczbie kafelków</translation>
    </message>
    <message>
        <source>Tray and table</source>
        <translation>Taca i stół</translation>
    </message>
    <message>
        <source>Show the loose tiles, and room to join them by hand</source>
        <translation>Pokaż wolne kafelki i miejsce do ręcznego łączenia</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postęp</translation>
    </message>
    <message>
        <source>Let the pilot guess the tiles on the table</source>
        <translation>Pozwól pilotowi zgadywać kafelki ze stołu</translation>
    </message>
    <message>
        <source>Clear the queue</source>
        <translation>Wyczyść kolejkę</translation>
    </message>
    <message>
        <source>Grey out the open cells, and mark who placed each tile. Without it you see the bare picture</source>
        <translation>Wyszarz wolne pola i oznacz, kto ułożył każdy kafelek. Bez tego widać sam obraz</translation>
    </message>
</context>
<context>
    <name>beetledeck::net::ReconnectingConnection</name>
    <message>
        <source>The server broke the protocol: %1</source>
        <translation>Serwer złamał protokół: %1</translation>
    </message>
    <message>
        <source>The server refused the login or password of %1</source>
        <translation>Serwer odrzucił login albo hasło drużyny %1</translation>
    </message>
    <message>
        <source>The server sent no OK at the end of a forced wait</source>
        <translation>Serwer nie wysłał OK na końcu wymuszonego czekania</translation>
    </message>
    <message>
        <source>The server does not answer</source>
        <translation>Serwer nie odpowiada</translation>
    </message>
</context>
<context>
    <name>beetledeck::net::TcpAcceptor</name>
    <message>
        <source>it is not an IP address</source>
        <translation>to nie jest adres IP</translation>
    </message>
    <message>
        <source>%1 cannot listen on %2:%3: %4</source>
        <translation>%1 nie może nasłuchiwać na %2:%3: %4</translation>
    </message>
</context>
<context>
    <name>beetledeck::roundup::ui::CaveMap</name>
    <message>
        <source>Waiting for the caves…</source>
        <translation>Czekam na groty…</translation>
    </message>
    <message>
        <source>Laying out the caves…</source>
        <translation>Rozmieszczanie grot…</translation>
    </message>
</context>
<context>
    <name>beetledeck::roundup::ui::CavePanel</name>
    <message>
        <source>Cave</source>
        <translation>Grota</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rywal</translation>
    </message>
    <message>
        <source>The chance that a rival&apos;s cage is there</source>
        <translation>Szansa, że stoi tam klatka rywala</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Idź tam</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Zdejmij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Oddaj</translation>
    </message>
    <message numerus="yes">
        <source>The pilot leaves your cage for %n turn(s)</source>
        <translation>
            <numerusform>Pilot nie ruszy twojej klatki przez %n turę</numerusform>
            <numerusform>Pilot nie ruszy twojej klatki przez %n tury</numerusform>
            <numerusform>Pilot nie ruszy twojej klatki przez %n tur</numerusform>
        </translation>
    </message>
    <message>
        <source>Cave %1 is occupied. The next best is %2</source>
        <translation>Grota %1 jest zajęta. Następna najlepsza to %2</translation>
    </message>
    <message>
        <source>Funnel into cave %1</source>
        <translation>Lejek do groty %1</translation>
    </message>
    <message>
        <source>The funnel waits for cave %1 to be free</source>
        <translation>Lejek czeka, aż grota %1 się zwolni</translation>
    </message>
    <message>
        <source>The funnel saves up for a cage in cave %1</source>
        <translation>Lejek zbiera energię na klatkę w grocie %1</translation>
    </message>
    <message>
        <source>%1 waits: %2 of %3 energy</source>
        <translation>%1 czeka: %2 z %3 energii</translation>
    </message>
    <message>
        <source>%1; %2 more behind it</source>
        <translation>%1; w kolejce jeszcze: %2</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Miejsce</translation>
    </message>
    <message>
        <source>The pilot&apos;s order, which allows for the price of energy and turns</source>
        <translation>Kolejność według pilota, z uwzględnieniem ceny energii i tur</translation>
    </message>
    <message>
        <source>Coors</source>
        <translation>Coory</translation>
    </message>
    <message>
        <source>The coors that a stay there should catch</source>
        <translation>Ile coorów powinien dać postój w tej grocie</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tury</translation>
    </message>
    <message>
        <source>How long that stay should last</source>
        <translation>Jak długo powinien trwać ten postój</translation>
    </message>
</context>
<context>
    <name>beetledeck::roundup::ui::View</name>
    <message>
        <source>Move the cage to a cave</source>
        <translation>Przestaw klatkę do groty</translation>
    </message>
    <message>
        <source>Close a tunnel both ways for one move</source>
        <translation>Zamknij tunel w obie strony na jeden ruch</translation>
    </message>
    <message>
        <source>Let coors through a tunnel only toward the end that you point at</source>
        <translation>Przepuszczaj coory tunelem tylko ku końcowi, który wskazujesz</translation>
    </message>
    <message>
        <source>No coor enters the cave in this move</source>
        <translation>W tym ruchu żaden coor nie wejdzie do groty</translation>
    </message>
    <message>
        <source>No coor leaves the cave in this move</source>
        <translation>W tym ruchu żaden coor nie opuści groty</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Okolica</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Lejek</translation>
    </message>
    <message>
        <source>Keep the cage in a cave, and herd coors into it turn after turn</source>
        <translation>Trzymaj klatkę w grocie i tura po turze zaganiaj do niej coory</translation>
    </message>
    <message>
        <source>Next tunnel</source>
        <translation>Następny tunel</translation>
    </message>
    <message>
        <source>Aim a block at the cursor&apos;s next tunnel</source>
        <translation>Wyceluj blokadę w następny tunel groty pod kursorem</translation>
    </message>
    <message>
        <source>Go to a cave</source>
        <translation>Idź do groty</translation>
    </message>
    <message>
        <source>Type a cave&apos;s number, then Enter</source>
        <translation>Wpisz numer groty i naciśnij Enter</translation>
    </message>
    <message>
        <source>Focus on the cursor</source>
        <translation>Okolica kursora</translation>
    </message>
    <message>
        <source>Show the rings around the cursor&apos;s cave</source>
        <translation>Pokaż kręgi wokół groty pod kursorem</translation>
    </message>
    <message>
        <source>Let the cave go</source>
        <translation>Odznacz grotę</translation>
    </message>
    <message>
        <source>Drop the cursor; the focus follows the cage again</source>
        <translation>Usuń kursor; okolica znów podąża za klatką</translation>
    </message>
    <message>
        <source>Next heat layer</source>
        <translation>Następna warstwa kolorów</translation>
    </message>
    <message>
        <source>Map or focus</source>
        <translation>Mapa lub okolica</translation>
    </message>
    <message>
        <source>Show all the caves, the rings around the chosen one, or both</source>
        <translation>Pokaż wszystkie groty, kręgi wokół wybranej albo jedno i drugie</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Przepływ</translation>
    </message>
    <message>
        <source>Show the coors expected through the tunnels near the cage and the pointer</source>
        <translation>Pokaż coory spodziewane w tunelach przy klatce i wskaźniku</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Show where the coors went as each turn begins</source>
        <translation>Na początku tury pokaż, dokąd poszły coory</translation>
    </message>
    <message>
        <source>Take the next best cave</source>
        <translation>Weź następną najlepszą grotę</translation>
    </message>
    <message>
        <source>Lift the funnel</source>
        <translation>Zdejmij lejek</translation>
    </message>
    <message>
        <source>Stop herding; the cage stays where it is</source>
        <translation>Przestań zaganiać; klatka zostaje na miejscu</translation>
    </message>
    <message>
        <source>Cancel the waiting orders</source>
        <translation>Anuluj czekające rozkazy</translation>
    </message>
    <message>
        <source>Drop every order that waits for energy</source>
        <translation>Porzuć wszystkie rozkazy czekające na energię</translation>
    </message>
    <message>
        <source>Hand the cage back</source>
        <translation>Oddaj klatkę pilotowi</translation>
    </message>
    <message>
        <source>Let the pilot move the cage again now</source>
        <translation>Pozwól pilotowi już teraz przestawiać klatkę</translation>
    </message>
    <message>
        <source>There is no such cave: they are numbered from 1 to %1</source>
        <translation>Nie ma takiej groty: mają numery od 1 do %1</translation>
    </message>
    <message>
        <source>This is a first sketch of the caves. You can play on it while a better layout is found.</source>
        <translation>To wstępny szkic grot. Możesz na nim grać, zanim powstanie lepszy układ.</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Groty</translation>
    </message>
    <message>
        <source>Cave number</source>
        <translation>Numer groty</translation>
    </message>
    <message>
        <source>Coors now</source>
        <translation>Coory teraz</translation>
    </message>
    <message>
        <source>Show the coors that are in each cave</source>
        <translation>Pokaż, ile coorów jest w każdej grocie</translation>
    </message>
    <message>
        <source>Coors next turn</source>
        <translation>Coory w następnej turze</translation>
    </message>
    <message>
        <source>Show the coors to expect after this move</source>
        <translation>Pokaż coory spodziewane po tym ruchu</translation>
    </message>
    <message>
        <source>Coors on average</source>
        <translation>Coory średnio</translation>
    </message>
    <message>
        <source>Show the coors that each cave usually has</source>
        <translation>Pokaż, ile coorów zwykle jest w każdej grocie</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Cała mapa</translation>
    </message>
    <message>
        <source>Show all the caves</source>
        <translation>Pokaż wszystkie groty</translation>
    </message>
    <message>
        <source>Map and focus</source>
        <translation>Mapa i okolica</translation>
    </message>
    <message>
        <source>Show both side by side</source>
        <translation>Pokaż jedno obok drugiego</translation>
    </message>
    <message>
        <source>Show the rings around the cage, the plan or the chosen cave</source>
        <translation>Pokaż kręgi wokół klatki, planu albo wybranej groty</translation>
    </message>
    <message>
        <source>Accept the pilot&apos;s best stay elsewhere</source>
        <translation>Przyjmij najlepszy według pilota postój w innej grocie</translation>
    </message>
    <message>
        <source>Click a cave with many tunnels, and the herding is done for you.</source>
        <translation>Kliknij grotę z wieloma tunelami, a zaganianie zrobi się samo.</translation>
    </message>
    <message>
        <source>What the numbers show</source>
        <translation>Co pokazują liczby</translation>
    </message>
    <message>
        <source>Only the caves around the cage or the plan are shown. V shows them all.</source>
        <translation>Widać tylko groty wokół klatki lub planu. V pokazuje wszystkie.</translation>
    </message>
    <message>
        <source>Point at a cave to see what the chosen tool would cost and gain there.</source>
        <translation>Wskaż grotę, aby zobaczyć koszt i zysk wybranego narzędzia.</translation>
    </message>
    <message>
        <source>Our cage: caught %L1 last turn, energy %L2</source>
        <translation>Nasza klatka: ostatni połów %L1, energia %L2</translation>
    </message>
    <message>
        <source>Our cage: not placed, energy %L1</source>
        <translation>Nasza klatka: niepostawiona, energia %L1</translation>
    </message>
</context>
</TS>
