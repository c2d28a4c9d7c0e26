package dev.precedent.learning.guard;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.code.Parsers;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardForm;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.syntax.TreeSitterSyntax;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiffJudgeTest {
    private static final Parsers PARSERS = new TreeSitterSyntax();
    private static final Guard NO_LOG = new Guard("*", Guard.Kind.FORBIDDEN, "console.log($$$)");

    @ParameterizedTest(name = "{0}: {1} in {2}")
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            a.js   ¦ console.log($$$)      ¦ console\\n  .log(\\n a,\\n b)                 ¦ 1
            a.js   ¦ console.log($$$)      ¦ // console.log(a)\\nf("console.log(a)")        ¦
            a.js   ¦ console.log($$$)      ¦ f(`${console.log(a)}`)                         ¦ 1
            a.js   ¦ $A === $A             ¦ a.b === a.c;\\na.b === a .b                     ¦ 2
            a.js   ¦ require('fs')         ¦ require("fs");\\nrequire('fs/x')                ¦ 1
            a.js   ¦ f($$$, true)          ¦ f(true);\\nf(1, 2, true);\\nf(true, 1)          ¦ 1 2
            a.js   ¦ $_ = null $AS variable_declarator ¦ a = null;\\nlet b = null;           ¦ 2
            a.tsx  ¦ dangerouslySetInnerHTML=$_ ¦ const a = <p dangerouslySetInnerHTML={b} />; ¦ 1
            a.ts   ¦ $_ as any             ¦ f(a as any, b as many)                         ¦ 1
            a.py   ¦ print($$$)            ¦ def print(a): pass\\nprint(a)\\n# print(a)      ¦ 2
            A.java ¦ new Date($$$)         ¦ class A { Object a = new Date(); }             ¦ 1
            a.go   ¦ fmt.Println($$$)      ¦ package a\\nfunc f() { fmt.Println(1) }         ¦ 2
            a.rs   ¦ println!($$$)         ¦ fn f() { println!("a"); }                      ¦ 1
            a.css  ¦ color: $COLOR         ¦ a { background-color: #fff;\\n COLOR: #000 }    ¦ 2
            a.scss ¦ $NUMBERpx             ¦ a { top: $px; // 1px\\n left: calc(1em + 2px); } ¦ 2
            a.scss ¦ darken($$$)           ¦ a { color: darken($a, 1%); }                   ¦ 1
            a.html ¦ onclick=$_            ¦ <p>onclick=a</p>\\n<a onclick="b">c</a>         ¦ 2
            a.json ¦ "private": false      ¦ {"a": false,\\n"private": false}                ¦ 2
            a.yaml ¦ privileged: true      ¦ # privileged: true\\na:\\n  privileged: true    ¦ 3
            """)
    void aPatternIsFoundInCodeAlone(String path, String pattern, String code, @Nullable String lines) {
        var guard = new Guard("*", Guard.Kind.FORBIDDEN, pattern, Guard.Reads.CODE);

        assertThat(lines(guard, ChangedFile.whole(path, () -> Optional.of(code.replace("\\n", "\n")))))
                .isEqualTo(requireNonNullElse(lines, ""));
    }

    @Test
    void commentsAndStringsCountWhenTheGuardSaysSo() {
        ChangedFile file = edit("", "const TODO = 1;\n// TODO\nf('TODO');\n");

        assertThat(lines(new Guard("*", Guard.Kind.FORBIDDEN, "TODO", Guard.Reads.COMMENTS), file))
                .isEqualTo("2");
        assertThat(lines(new Guard("*", Guard.Kind.FORBIDDEN, "TODO", Guard.Reads.STRINGS), file))
                .isEqualTo("3");
    }

    @Test
    void oldCodeDoesNotBlockNewWork() {
        assertThat(lines(NO_LOG, edit("console.log(\n  a);\n", "f();\nconsole.log(\n  b);\nconsole.log(c);\n")))
                .isEqualTo("4");
    }

    @Test
    void aRequiredPartMustBeInTheSameDeclarationAndMayNotBeTakenOut() {
        Guard guard = new GuardForm(null, null, "$L.unlock()", false, null, "$L.lock()", null, List.of(), null).guard();
        String sound = "function f() {\n a.lock();\n a.unlock();\n}\n";

        assertThat(lines(guard, edit("", sound + "function g() {\n a.lock();\n b.unlock();\n}\n")))
                .isEqualTo("6");
        assertThat(lines(guard, edit(sound, "function f() {\n a.lock();\n}\n"))).isEqualTo("2");
    }

    @Test
    void pathsAreGuardedWhenAFileIsNewOrMoved() {
        var kebab = new Guard("src/**", Guard.Kind.FORBIDDEN, "[A-Z]", Guard.Reads.PATH);
        Guard frozen = Guard.neverEdit("db/**");

        assertThat(lines(
                        kebab,
                        change(FileDiff.Kind.MOVED, "src/a.js", "src/A.js"),
                        change(FileDiff.Kind.EDITED, "src/B.js", "src/B.js")))
                .isEqualTo("0");
        assertThat(lines(frozen, change(FileDiff.Kind.CREATED, "db/2.sql", "db/2.sql")))
                .isEmpty();
        assertThat(lines(
                        frozen,
                        change(FileDiff.Kind.MOVED, "db/1.sql", "old/1.sql"),
                        change(FileDiff.Kind.DELETED, "db/0.sql", "db/0.sql")))
                .isEqualTo("0 0");
    }

    @Test
    void anExcuseIsACommentWithAReasonAndAnAgentCannotAddOne() {
        ChangedFile file = edit("", """
                console.log(1); // precedent-allow the CLI prints here
                console.log(2);
                // precedent-allow: likewise
                console.log(3);
                console.log(4); // precedent-allow
                console.log("precedent-allow it");
                """);

        assertThat(lines(NO_LOG, file)).isEqualTo("2 5 6");
        assertThat(Guards.violations(NO_LOG, List.of(file), PARSERS)).hasSize(5);
    }

    @Test
    void aRewriteTouchesOnlyNewCodeAndReachesNestedCalls() {
        Guard guard = new GuardForm(null, "console.log($$$)", null, false, null, null, null, List.of(), "log.info($$$)")
                .guard();

        assertThat(judge(guard).fix(edit("console.log(0);\n", "console.log(0);\nconsole.log(1, console.log(2));\n")))
                .map(DiffJudge.Fix::text)
                .contains("console.log(0);\nlog.info(1, log.info(2));\n");
    }

    @Test
    void aRewriteThatWouldBreakTheFileIsNotMade() {
        Guard guard = new GuardForm(
                        null, "console.log($$$)", null, false, null, null, null, List.of(), "log.info(($$$)")
                .guard();

        assertThat(judge(guard).fix(edit("", "console.log(1);\n"))).isEmpty();
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            a.js ¦ log($$$)    ¦ §§       ¦ log(0);\\nif (a)\\n  log(1);\\npay();   ¦ if (a)\\n  log(1);\\npay();
            a.js ¦ log($$$)    ¦ §§       ¦ if (a) {\\n  log(1);\\n}               ¦ if (a) {\\n}
            a.js ¦ log($$$)    ¦ §§       ¦ const g = () => log(2)\\nsave()       ¦
            a.js ¦ log($$$)    ¦ §§       ¦ ok && log(1);\\n)                     ¦
            a.py ¦ print($$$)  ¦ §§       ¦ if x:\\n    print(x)\\ny()             ¦
            a.py ¦ print($$$)  ¦ §§       ¦ if x:\\n    print(1)\\n    print(2)    ¦ if x:\\n    print(2)
            a.js ¦ pow($A, $B) ¦ $A ** $B ¦ pow(a + b, 2);\\npow(a.b, 2);         ¦ pow(a + b, 2);\\na.b ** 2;
            a.js ¦ add($A, $B) ¦ $A + $B  ¦ x = 2 * add(a, b);                   ¦
            a.js ¦ var $A      ¦ let $A   ¦ var a = 1;                           ¦ let a = 1;
            a.css ¦ !important ¦ §§       ¦ a { top: 0!important; }              ¦ a { top: 0; }
            """)
    void aRewriteLeavesTheCodeAroundItMeaningWhatItDid(
            String path, String pattern, String fix, String code, @Nullable String fixed) {
        Guard guard = new GuardForm(null, pattern, null, false, Guard.Reads.CODE, null, null, List.of(), fix).guard();

        assertThat(judge(guard)
                        .fix(ChangedFile.whole(path, () -> Optional.of(code.replace("\\n", "\n"))))
                        .map(made -> made.text().replace("\n", "\\n")))
                .isEqualTo(Optional.ofNullable(fixed));
    }

    @Test
    void codeThatWasOnlyMovedOrFormattedIsNotNew() {
        String old = "console.log('a', 1)\na();\nb();\n";

        assertThat(lines(NO_LOG, edit(old, "a();\nb();\nif (c) {\n  console.log(\n\"a\", 1);\n}\n")))
                .isEmpty();
        assertThat(lines(NO_LOG, edit(old, old + "console.log('a', 1)\n"))).isEqualTo("4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"process.exit(1)", "process.exit(...)"})
    void codeWithoutHolesIsNotTakenForAnExpression(String pattern) {
        Guard guard = new GuardForm(null, pattern, null, false, null, null, null, List.of(), null).guard();

        assertThat(lines(guard, edit("", "process.exit(1);\n"))).isEqualTo("1");
    }

    @Test
    void aGuardsFilesMayMixFoldersGlobsAndExclusions() {
        assertThat(List.of("db/old/1.sql", "a.lock", "db/old/README.md", "db/2.sql"))
                .filteredOn(Guards.covering("db/old,*.lock,!*.md"))
                .containsExactly("db/old/1.sql", "a.lock");
    }

    @Test
    void aGuardThatCanReadNoneOfItsFilesIsAFault() {
        ChangedFile file = ChangedFile.whole("a.kt", () -> Optional.of("println(1)"));

        assertThat(judge(NO_LOG.on("*.kt")).judge(file).faults()).hasSize(1);
        assertThat(judge(NO_LOG).judge(file).faults()).isEmpty();
    }

    @Test
    void aSlowOrBrokenGuardIsAFaultAndNoPass() {
        var slow = new Guard("*", Guard.Kind.FORBIDDEN, "f($$$, $$$, $$$, $$$, $$$, $$$, f)");
        var broken = new Guard("*", Guard.Kind.FORBIDDEN, "(unclosed");
        ChangedFile file = edit("", "f(" + "a, ".repeat(300) + "a);\n");

        assertThat(judge(slow).judge(file).faults())
                .singleElement()
                .matches(fault -> fault.where().text().contains("too long"));
        assertThat(judge(broken).judge(file).faults())
                .singleElement()
                .matches(fault -> fault.where().text().contains("not valid"));
    }

    private static ChangedFile edit(String before, String after) {
        return new ChangedFile(
                FileDiff.Kind.EDITED, "a.js", "a.js", () -> Optional.of(before), () -> Optional.of(after));
    }

    private static ChangedFile change(FileDiff.Kind kind, String oldPath, String path) {
        return new ChangedFile(kind, oldPath, path, Optional::empty, Optional::empty);
    }

    private static DiffJudge judge(Guard guard) {
        return new DiffJudge(List.of(GuardedRule.trying(guard, Scope.NONE)), PARSERS, Excuses.ALL);
    }

    private static String lines(Guard guard, ChangedFile... files) {
        Judgement judgement = judge(guard).judge(List.of(files));
        assertThat(judgement.faults()).isEmpty();
        return judgement.violations().stream()
                .map(breach -> String.valueOf(breach.where().line()))
                .collect(joining(" "));
    }
}
