package dev.precedent.learning.guard.drawing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.precedent.learning.guard.CompiledGuard;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.syntax.TreeSitterSyntax;
import dev.precedent.testing.TestSearch;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingTest {
    private static final Parsers PARSERS = new TreeSitterSyntax();

    /// Each row has a file, a remark, its bad and good lines, another line with the mistake, and one without.
    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            a.js   ¦ var leaks out of its block ¦ var total = 0; ¦ let total = 0; ¦ for (var i of xs) {} ¦ const s = "var x";
            a.js   ¦ Compare strictly ¦ if (state == 'done') { ¦ if (state === 'done') { ¦ return a != b; ¦ return a !== b;
            a.js   ¦ Not the console, the logger ¦ console.log('a', n); ¦ logger.info('a', n); ¦ console.warn(x) ¦ page.console.log(x)
            a.js   ¦ No console.log ¦ console.log(n); ¦ log.info(n); ¦ console.log() ¦ console.error(e)
            a.js   ¦ Never eval input ¦ const data = eval(raw); ¦ const data = JSON.parse(raw); ¦ run(eval(a + b)) ¦ page.eval(a)
            a.js   ¦ Say the base ¦ const n = parseInt(text); ¦ const n = parseInt(text, 10); ¦ f(parseInt(a.b)) ¦ parseInt(a, 16)
            a.js   ¦ Throw real errors ¦ throw 'no such user'; ¦ throw new Error('no such user'); ¦ throw "late"; ¦ throw error;
            a.js   ¦ Use a literal ¦ const all = new Array(); ¦ const all = []; ¦ return new Array(); ¦ return new Map();
            a.js   ¦ It may be shadowed ¦ if (map.hasOwnProperty(key)) { ¦ if (Object.hasOwn(map, key)) { ¦ a.b.hasOwnProperty('c') ¦ Object.prototype.hasOwnProperty.call(a, b)
            a.js   ¦ Convert it plainly ¦ const ok = !!user; ¦ const ok = Boolean(user); ¦ return !!a.b; ¦ return !a;
            a.js   ¦ Clone it properly ¦ const b = JSON.parse(JSON.stringify(a)); ¦ const b = structuredClone(a); ¦ return JSON.parse(JSON.stringify(x.y)); ¦ JSON.parse(text)
            a.js   ¦ Say it once ¦ count = count + 1; ¦ count += 1; ¦ a.n = a.n + step; ¦ a = b + 1;
            a.js   ¦ No ++ here ¦ retries++; ¦ retries += 1; ¦ for (;; i--) {} ¦ a + +b
            a.js   ¦ The variable goes first ¦ if ('red' === colour) { ¦ if (colour === 'red') { ¦ return 'a' === b.c; ¦ return a === b;
            a.js   ¦ This must be awaited ¦ saveDraft(post); ¦ await saveDraft(post); ¦ const r = saveDraft(); ¦ return await saveDraft(a, b);
            a.js   ¦ We write camelCase ¦ const user_name = read(); ¦ const userName = read(); ¦ let last_seen = 1; ¦ const MAX_SIZE = row.user_name;
            a.js   ¦ Use includes ¦ if (ids.indexOf(id) !== -1) { ¦ if (ids.includes(id)) { ¦ return a.b.indexOf('c') === -1; ¦ const at = a.indexOf(b);
            a.js   ¦ Only over TLS ¦ get('http://shop.test/a'); ¦ get('https://shop.test/a'); ¦ const u = "http://b.test"; ¦ const http = 1; // http://a
            a.js   ¦ We dropped moment ¦ import moment from 'moment'; ¦ import dayjs from 'dayjs'; ¦ import m from "moment"; ¦ import a from 'b';
            a.js   ¦ It starts out undefined ¦ let timer = undefined; ¦ let timer; ¦ var a = undefined; ¦ timer = undefined;
            a.js   ¦ Use rest parameters, not `arguments` ¦ const all = [].slice.call(arguments); ¦ const all = args; ¦ f(arguments[0]) ¦ node.arguments
            a.js   ¦ Use an arrow ¦ rows.map(function (row) { return row.id; }); ¦ rows.map((row) => row.id); ¦ later(function () {}, 1); ¦ function f() {}
            a.js   ¦ Use the operator ¦ const area = Math.pow(side, 2); ¦ const area = side ** 2; ¦ Math.pow(a, b) ¦ Math.max(a, b)
            a.js   ¦ 日志请用 logger，不要用 alert ¦ alert('saved'); ¦ logger.info('saved'); ¦ if (a) alert(b); ¦ toast.alert(b);
            a.ts   ¦ Never use any ¦ function f(input: any) { ¦ function f(input: unknown) { ¦ const a = b as any; ¦ Promise.any(many);
            a.ts   ¦ It may be null ¦ const name = user!.name; ¦ const name = user?.name; ¦ f(map.get(k)!); ¦ if (a !== !b) {}
            a.ts   ¦ Write the short form ¦ let names: Array<string> = []; ¦ let names: string[] = []; ¦ function f(a: Array<Row>) {} ¦ Array.isArray(a);
            a.ts   ¦ Shapes are interfaces ¦ type Point = { x: number }; ¦ interface Point { x: number } ¦ export type A = { b: C; d: E }; ¦ type A = B | C;
            a.ts   ¦ don't ts-ignore this ¦ // @ts-ignore ¦ // @ts-expect-error no typings ¦ /* @ts-ignore */ f(); ¦ const a = '@ts-ignore';
            a.tsx  ¦ Images need a text ¦ <img src={url} /> ¦ <img src={url} alt="" /> ¦ const a = <img id="a" src="b" />; ¦ const a = <img alt={b} src="b" />;
            a.py   ¦ Name what you catch ¦ except: ¦ except OSError: ¦ try: f()\\nexcept: pass ¦ try: f()\\nexcept (A, B): pass
            a.py   ¦ Log it ¦ print("saved", n) ¦ log.info("saved %s", n) ¦ print() ¦ pprint(a)
            a.py   ¦ use `is` for None checks ¦ if mail == None: ¦ if mail is None: ¦ x = a != None ¦ x = a == b
            a.py   ¦ It could hang ¦ r = requests.get(url) ¦ r = requests.get(url, timeout=5) ¦ requests.get(a, headers=b) ¦ cache.get(a) or requests.get(a, timeout=1)
            a.py   ¦ Import names one by one ¦ from os.path import * ¦ from os.path import join ¦ from .a import * ¦ a = b * c
            a.py   ¦ Use an f-string ¦ s = "Hi %s" % name ¦ s = f"Hi {name}" ¦ f('%d' % (a, b)) ¦ a = b % 2
            a.py   ¦ Use an f-string ¦ s = "Hi {}".format(name) ¦ s = f"Hi {name}" ¦ f('{a}'.format(a=1)) ¦ date.format(a)
            a.py   ¦ Use isinstance ¦ if type(v) == str: ¦ if isinstance(v, str): ¦ x = type(a.b) != c ¦ print(type(a))
            a.py   ¦ Reads better turned round ¦ if not key in seen: ¦ if key not in seen: ¦ x = not a.b in c ¦ x = not a
            a.py   ¦ All classes are new style ¦ class Shape(object): ¦ class Shape: ¦ class A(object): pass ¦ class A(Base): pass
            a.py   ¦ No prefix is needed ¦ s = u"café" ¦ s = "café" ¦ f(u'a') ¦ f(r'a')
            a.py   ¦ Let the logger format it ¦ log.info(f"got {n}") ¦ log.info("got %s", n) ¦ log.info(f"{a}", b) ¦ s = f"{a}"
            a.py   ¦ That default is shared ¦ def send(to=[]): ¦ def send(to=None): ¦ def f(a, b=[]): pass ¦ a = []
            a.py   ¦ Functions are snake_case ¦ def loadUser(id): ¦ def load_user(id): ¦ def saveAll(): pass ¦ a.loadUser()
            a.py   ¦ It must be closed ¦ f = open(path) ¦ with open(path) as f: ¦ g = open(a, "w") ¦ g = read(a)
            a.js   ¦ Chain it ¦ const n = user && user.name; ¦ const n = user?.name; ¦ f(a && a.b) ¦ f(a && c.b)
            a.js   ¦ Deprecated ¦ const b = new Buffer(data); ¦ const b = Buffer.from(data); ¦ f(new Buffer(1)) ¦ new Map(a)
            a.py   ¦ Use pathlib ¦ p = os.path.join(a, b) ¦ p = Path(a) / b ¦ f(os.path.join(c)) ¦ ", ".join(a)
            A.java ¦ Log it ¦ System.out.println(total); ¦ LOG.info("{}", total); ¦ System.out.println("a" + b); ¦ writer.println(a);
            A.java ¦ Keep the cause ¦ e.printStackTrace(); ¦ LOG.warn("Failed", e); ¦ failure.printStackTrace(); ¦ e.getMessage();
            A.java ¦ Always unlock ¦ lock.lock();\\nwork(); ¦ lock.lock();\\nwork();\\nlock.unlock(); ¦ lock.lock(); ¦ lock.lock(); try { a(); } finally { lock.unlock(); }
            a.go   ¦ Return the error, never panic ¦ panic(err) ¦ return err ¦ if a { panic("b") } ¦ x.panic(a)
            a.rs   ¦ Pass the error on ¦ let f = open(p).unwrap(); ¦ let f = open(p)?; ¦ g(a.unwrap()); ¦ g(a.unwrap_or(1));
            a.scss ¦ Use the tokens ¦ padding: 12px; ¦ padding: $space-3; ¦ margin: 0 4px; ¦ margin: 1rem; // 4px
            a.scss ¦ font sizes in rem ¦ font-size: 14px; ¦ font-size: 0.875rem; ¦ font-size: 9px; ¦ border: 1px solid;
            a.scss ¦ No hex colors ¦ color: #333; ¦ color: $ink; ¦ border: 1px solid #ABCDEF; ¦ #fab { top: 0; }
            a.scss ¦ Layers come from the scale ¦ z-index: 999; ¦ z-index: $z-modal; ¦ z-index: 5; ¦ order: 999;
            a.scss ¦ Use a mixin ¦ @extend .button; ¦ @include button; ¦ @extend %a; ¦ @include a;
            a.css  ¦ Win by specificity ¦ color: red !important; ¦ color: red; ¦ top: 0 !important; ¦ .important { top: 0; }
            a.css  ¦ Zero has no unit ¦ margin: 0px; ¦ margin: 0; ¦ padding: 1px 0px; ¦ padding: 10px;
            a.css  ¦ Style by class ¦ #header { ¦ .header { ¦ nav #menu { top: 0; } ¦ a { color: #fff; }
            a.css  ¦ No float, please ¦ float: left; ¦ display: flex; ¦ float: right; ¦ text-align: left;
            a.css  ¦ Lower case ¦ color: #FFAA00; ¦ color: #ffaa00; ¦ top: #0A0; ¦ top: #0a0;
            a.css  ¦ The modern form ¦ color: rgba(0, 0, 0, 0.5); ¦ color: rgb(0 0 0 / 50%); ¦ box-shadow: 0 0 rgba(1, 2, 3, 1); ¦ color: rgb(1 2 3);
            a.css  ¦ Quote addresses ¦ background: url(a/b.png); ¦ background: url("a/b.png"); ¦ src: url(c.woff); ¦ src: url('c.woff');
            a.html ¦ No inline style ¦ <p style="top: 0">a</p> ¦ <p class="top">a</p> ¦ <div id="a" style="b"></div> ¦ <p>style</p>
            a.yaml ¦ Pin the image, never latest ¦ image: redis:latest ¦ image: redis:7.2 ¦ image: mongo:latest ¦ image: mongo:8
            a.rb   ¦ Log it, no puts ¦ puts total ¦ logger.info total ¦ puts "a" ¦ outputs = 1
            a.sql  ¦ Name the columns ¦ SELECT * FROM users ¦ SELECT id, name FROM users ¦ SELECT * FROM a ¦ SELECT a * 2 FROM b
            """)
    void onePairOfLinesGivesAGuardForTheMistake(
            String file, String remark, String bad, String good, String again, String innocent) {
        List<Guard> guards = drawing(remark, file).from(new Samples(List.of(lines(bad)), List.of(lines(good))));

        assertThat(guards).isNotEmpty();
        assertFlags(guards.getFirst(), file, again, innocent);
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            a.scss ¦ Use the tokens, never pixels ¦ padding: 12px; ¦ top: 1px; ¦ padding: $space;
            a.scss ¦ Take the padding from the scale ¦ padding: 12px; ¦ padding: 0 4px; ¦ padding: $space;
            a.js   ¦ Never console.log ¦ console.log(total); ¦ console.log(1, 2); ¦ log(total);
            a.js   ¦ Not in production ¦ window.alert(total); ¦ window.alert(); ¦ alert.close();
            a.ts   ¦ Never `any` ¦ let a: any = 1; ¦ f(b as any); ¦ let a: number = 1;
            """)
    void aBadLineAloneGivesAGuardWhereTheRemarkPointsAtSomething(
            String file, String remark, String bad, String again, String innocent) {
        List<Guard> guards = drawing(remark, file).from(new Samples(List.of(bad), List.of()));

        assertThat(guards).isNotEmpty();
        assertFlags(guards.getFirst(), file, again, innocent);
    }

    @Test
    void severalMistakesBecomeOneGuard() {
        Guard guard = drawing("Use our dialogs", "a.js")
                .from(new Samples(List.of("alert(text);", "confirm(text);"), List.of("dialogs.show(text);")))
                .getFirst();

        assertThat(guard.pattern()).isEqualTo("alert($$$) $OR confirm($$$)");
    }

    @Test
    void thereIsNoGuardForWhatCodeCannotTellApart() {
        assertThat(drawing("Name it for what it holds", "a.js")
                        .from(new Samples(List.of("const x = a + b;"), List.of("const total = a + b;"))))
                .isEmpty();
        assertThat(drawing("This is too slow", "a.js").from(new Samples(List.of("total = price * count;"), List.of())))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            a.scss ¦ $NUMBERpx       ¦ a { border: 1px solid; } ¦ a { outline: 1px; } ¦ a { top: 12px; }
            a.js   ¦ console.$_($$$) ¦ console.error(e);        ¦ console.error(1, 2) ¦ console.log(e)
            a.js   ¦ $_ == $_        ¦ if (a == null) {}        ¦ f(b.c == null)      ¦ f(a == b)
            a.js   ¦ eval\\(         ¦ page.eval(a);            ¦ page.eval(a);       ¦ eval(a)
            """)
    void aLineThatIsFineLetsItsLikesThrough(String file, String pattern, String fine, String alike, String bad) {
        Guard narrowed = Narrowing.allowing(
                        new Guard("*", Guard.Kind.FORBIDDEN, pattern), file, fine, 1, List.of(bad), PARSERS)
                .orElseThrow();

        assertFlags(narrowed, file, bad, alike);
    }

    @Test
    void aLineThatIsTheBadExampleCannotBeFine() {
        assertThat(Narrowing.allowing(
                        new Guard("*", Guard.Kind.FORBIDDEN, "eval($$$)"),
                        "a.js",
                        "eval(a);",
                        1,
                        List.of("eval(a);"),
                        PARSERS))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            console.log($$$) ¦ console.log("usage"); ¦ console.log(user);
            console.log($$$) ¦ console.log(usage);   ¦ console.log(user);
            TODO             ¦ list.add(TODO);       ¦ // TODO
            TODO             ¦ // a TODO list        ¦ // TODO
            """)
    void aFineLineNeverTurnsOffAGuardThatHasNoExample(String pattern, String fine, String bad) {
        Guard narrowed = Narrowing.allowing(
                        new Guard("*", Guard.Kind.FORBIDDEN, pattern), "a.js", fine, 1, List.of(), PARSERS)
                .orElseThrow();

        assertFlags(narrowed, "a.js", bad, fine);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            It is inverted     ¦ if not ctx.ready:     ¦ if ctx.ready:       ¦ if not done: pass
            Off by one         ¦ range(len(items) + 1) ¦ range(len(items))   ¦ count + 1
            Use yaml.safe_load ¦ yaml.load(f)          ¦ yaml.safe_load(f)   ¦ json.load(f)
            """)
    void aGuardDoesNotReachCodeOfWhichTheCorrectionSaysNothing(String remark, String bad, String good, String other) {
        assertFlags(
                drawing(remark, "a.py")
                        .from(new Samples(List.of(bad), List.of(good)))
                        .getFirst(),
                "a.py",
                bad,
                other);
    }

    /// Whatever a person pastes, what comes back is proven.
    @Test
    void anyScrapsGiveOnlySoundGuards() {
        var random = new Random(7);
        List<String> scraps = List.of(
                "a", "b.c", "(", ")", "{", "}", "[", "]", "'s'", "`t${a}`", "1", "2px", "#fff", "$x", "$$$", "$A", ":",
                ";", ",", "=", "==", "+", "!", "if", "new", "f(a)", "// c", "/* d */", "<p>", "</p>", "@", ".", "\n",
                "é", "\\");
        Supplier<String> line = () -> random.ints(1 + random.nextInt(6), 0, scraps.size())
                .mapToObj(scraps::get)
                .collect(joining(random.nextBoolean() ? " " : ""));
        for (int round = 0; round < 1_500; round++) {
            String file = "a."
                    + List.of("ts", "py", "scss", "html", "java", "yaml", "txt").get(round % 7);
            String bad = line.get();
            var samples = Samples.NONE.plus(new Samples(
                    List.of(bad),
                    round % 5 == 0 ? List.of() : List.of(round % 2 == 0 ? line.get() : bad + line.get())));
            Drawing drawing = drawing("Never `%s`".formatted(line.get()), file);

            assertThatCode(() -> assertThat(drawing.from(samples)).allMatch(guard -> drawing.isSound(guard, samples)))
                    .as("%s %s", file, samples)
                    .doesNotThrowAnyException();
        }
    }

    private static void assertFlags(Guard guard, String file, String flagged, String passed) {
        var compiled = new CompiledGuard(guard);
        assertThat(compiled.flags(file, lines(flagged), PARSERS))
                .as("%s flags %s", guard.inWords(), flagged)
                .isTrue();
        assertThat(compiled.flags(file, lines(passed), PARSERS))
                .as("%s flags %s", guard.inWords(), passed)
                .isFalse();
    }

    private static String lines(String row) {
        return row.replace("\\n", "\n");
    }

    private static Drawing drawing(String remark, String file) {
        return new Drawing(remark, TestSearch.VOCABULARY::terms, file, "*", PARSERS);
    }
}
