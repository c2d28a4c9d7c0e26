package dev.precedent.cli;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardForm;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// A guard as it is typed.
final class GuardOptions {
    @Option(names = "--files", paramLabel = "GLOB", description = "The files that it covers. Default: all.")
    @Nullable
    String files;

    @Option(
            names = "--forbid",
            paramLabel = "PATTERN",
            description = "No new code may match this: code with holes, or an RE2 expression.")
    @Nullable
    String forbidden;

    @Option(
            names = "--require",
            paramLabel = "PATTERN",
            description = "A new file must match this, and one that did must go on doing so.")
    @Nullable
    String required;

    @Option(names = "--never-edit", description = "The files may not be edited, moved or deleted.")
    boolean neverEdit;

    @Option(
            names = "--in",
            paramLabel = "PART",
            description = "code, comments, strings, lines or path. Default: code if it reads as code, else lines.")
    Guard.@Nullable Reads reads;

    @Option(names = "--when", paramLabel = "PATTERN", description = "Require it only where this matches.")
    @Nullable
    String when;

    @Option(
            names = "--within",
            paramLabel = "REACH",
            description = "How near to that: match, declaration or file. Default: declaration.")
    Guard.@Nullable Within within;

    @Option(names = "--unless", paramLabel = "PATTERN", description = "An exception. Repeat it for more.")
    List<String> unless = List.of();

    @Option(names = "--fix", paramLabel = "CODE", description = "What to put in place of a match.")
    @Nullable
    String fix;

    @Option(names = "--propose", description = "List guards that fit the rule's examples, and set none.")
    boolean propose;

    @Option(names = "--remove", description = "Take the guard off.")
    boolean remove;

    /// Null to remove the guard, or to propose some.
    @Nullable
    Guard guard() {
        if (Collections.frequency(List.of(forbidden != null, required != null, neverEdit, propose, remove), true)
                != 1) {
            throw PrecedentException.badInput(
                    "Give exactly one of --forbid, --require, --never-edit, --propose and --remove.");
        }
        return remove || propose
                ? null
                : new GuardForm(files, forbidden, required, neverEdit, reads, when, within, unless, fix).guard();
    }
}
