package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Words;
import dev.precedent.model.code.Symbol;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.Need;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// Asks for the steps of a change, in a schema whose choices are real files and symbols.
///
/// @param shown the kinds of task of which it is shown sample plans
/// @param done the steps that earlier attempts took
/// @param failure what is wrong with the code as it stands, or an empty string
public record PlanPrompt(
        Templates templates, List<Need> shown, Briefing briefing, List<String> done, Task task, String failure) {
    public static final int MOST_STEPS = 24;
    private static final int TOKENS_PER_STEP = 60;
    private static final int LONGEST_HOW = 200;
    private static final int LONGEST_PATH = 300;

    /// The model's plan.
    ///
    /// @param reason why the task needs no change, when there are no steps
    /// @param full whether the reply had as many steps as it may
    public record Plan(List<Action> steps, String reason, boolean full) {
        public Plan with(List<Action> others) {
            return new Plan(others, reason, full);
        }
    }

    public Request<Plan> of(Survey survey, String refusal) {
        Template template = templates.plan();
        var draft = new PromptDraft(templates, template.text("system"));
        List<String> samples = shown.stream()
                .flatMap(need -> template.text(Words.of(need)).lines())
                .toList();
        for (int i = 0; i < samples.size(); i += 2) {
            String files =
                    i == 0 ? template.fill("files", Map.of("files", template.text("sample files"))) + "\n\n" : "";
            draft.example(files + templates.shared().fill("task", Map.of("text", samples.get(i))), samples.get(i + 1));
        }
        draft.docs(briefing.docs())
                .list("Done", done)
                .add("Files", template.fill("files", Map.of("files", String.join("\n", survey.lines()))))
                .part(
                        "Hint",
                        Stream.of(
                                        survey.partial() ? template.text("search") : "",
                                        survey.changed().isEmpty() ? "" : template.text("revert"))
                                .collect(joining(" "))
                                .strip())
                .list("Rules", briefing.rules().reversed())
                .task(task)
                .part("Failure", failure)
                .part("Refusal", refusal);
        return draft.forForm(
                "Planning",
                new Form().forms("steps", forms(survey), MOST_STEPS),
                MOST_STEPS * TOKENS_PER_STEP,
                reply -> read(reply.forms("steps"), survey));
    }

    private static List<Form> forms(Survey survey) {
        var forms = new ArrayList<Form>();
        if (!survey.files().isEmpty()) {
            forms.add(step("edit").choice("file", survey.files()).text("how", LONGEST_HOW));
        }
        if (!survey.removable().isEmpty()) {
            forms.add(step("delete").choice("file", survey.removable()));
            forms.add(step("move").choice("file", survey.removable()).text("to", LONGEST_PATH));
        }
        forms.add(step("create").text("file", LONGEST_PATH).text("how", LONGEST_HOW));
        if (!survey.symbols().isEmpty()) {
            List<String> symbols = List.copyOf(survey.symbols().keySet());
            forms.add(step("rename").choice("symbol", symbols).text("to", LONGEST_PATH));
        }
        if (!survey.separable().isEmpty()) {
            forms.add(step("move").choice("symbol", survey.separable()).text("to", LONGEST_PATH));
            forms.add(step("delete").choice("symbol", survey.separable()));
        }
        if (!survey.changed().isEmpty()) {
            forms.add(step("revert").choice("file", survey.changed()));
        }
        if (survey.partial()) {
            forms.add(step("search").text("text", LONGEST_PATH));
        }
        forms.add(step("nothing").text("why", LONGEST_HOW));
        return forms;
    }

    private static Form step(String action) {
        return new Form().choice("action", List.of(action));
    }

    private static Optional<Plan> read(List<Form.Filled> steps, Survey survey) {
        var actions = new LinkedHashSet<Action>();
        String reason = "";
        for (Form.Filled step : steps) {
            Optional<Action.Kind> kind = step.choice("action").flatMap(word -> Words.parse(Action.Kind.class, word));
            Symbol symbol = survey.symbols().getOrDefault(step.exact("symbol"), new Symbol(step.exact("file"), ""));
            if (kind.isEmpty()) {
                reason = step.text("why");
            } else {
                actions.add(new Action(
                                kind.get(),
                                symbol.path(),
                                symbol.name(),
                                step.exact("to") + step.exact("text") + step.exact("how"))
                        .spelledOut());
            }
        }
        return steps.isEmpty()
                ? Optional.empty()
                : Optional.of(new Plan(List.copyOf(actions), reason, actions.size() == MOST_STEPS));
    }
}
