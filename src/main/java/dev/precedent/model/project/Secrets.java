package dev.precedent.model.project;

import java.util.regex.Pattern;

/// Recognises credentials, and the files that usually hold them, which stay out of prompts and the database.
public final class Secrets {
    public static final String MASK = "[secret]";

    private static final Pattern SECRET_FILE = Pattern.compile("""
            (?ix) (
                \\.env(rc)? | \\.env[.-][^/]* | [^/]*\\.env | \\.dev\\.vars
              | [^/]*\\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate)
              | id_(rsa|dsa|ecdsa|ed25519)[^/.]*
              | \\.(npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials)
              | \\.?(secrets?|credentials)((\\.(local|dev|development|prod|production|staging))?\\.(json|ya?ml|toml|ini|properties|txt))?
              | (service[-_]?account|client_secret)[^/]*\\.json
              | kubeconfig | [^/]*\\.tfstate\\.backup
            )""");
    private static final Pattern SECRET_PLACE =
            Pattern.compile("(?i)/\\.((ssh|aws|gnupg|kube)/|docker/config\\.json$)");
    private static final Pattern TEMPLATE = Pattern.compile("(?i)[.-](example|sample|template|dist)(\\.env)?$");

    /// The header and the start of a body, since code that only parses keys mentions the header too.
    private static final Pattern PRIVATE_KEY = Pattern.compile("""
            (?x) -----BEGIN\\ [A-Z\\ ]{0,20}PRIVATE\\ KEY(\\ BLOCK)?-----
            ((\\s|\\\\[rn]){1,20}(Proc-Type|DEK-Info|Version|Comment):[^\\n\\\\]{1,100}){0,3}
            (\\s|\\\\[rn]){1,20}[A-Za-z0-9+/]{40}
            ([A-Za-z0-9+/=\\s\\\\]*+-----END[A-Z\\ ]{1,40}----- | [A-Za-z0-9+/=\\r\\n\\\\]*+)""");

    /// The tokens that services mark as theirs, which are secret wherever they stand.
    private static final Pattern TOKEN = Pattern.compile("""
            (?x) (?=[Aghnprsx]) (?<![A-Za-z0-9_-]) (
                (AKIA|ASIA)[A-Z2-7]{16}\\b | (gh[pousr]|npm|hf)_[A-Za-z0-9]{34,}+ | github_pat_\\w{50,}+
              | glpat-[\\w-]{20,}+ | xox[abeprs]-\\d[\\w-]{20,}+ | [sr]k_live_[A-Za-z0-9]{20,}+ | pypi-AgE[\\w-]{50,}+
              | sk-(ant|proj|svcacct)-[\\w-]{40,}+ | sk-[A-Za-z0-9]{40,}+
            )""");

    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)example|(.)\\1{5}");

    private static final String SECRET_WORD =
            "(?i:passw(?:or)?d|passphrase|secret|token|(?:api|access|private)[_-]?key)";
    private static final Pattern NAME = Pattern.compile(
            SECRET_WORD + "(?![a-z]|IZER)|(?i:credential|(^|[_.-])(auth|pass|key|dsn)($|[_.-])|.[_.-]pwd$)");

    /// What is often a secret, and often a fixture or a public key: enough to mask, but not to withhold a file for.
    private static final Pattern SUSPECT = Pattern.compile("""
            (?x) (?<![\\w-]) (?: eyJ[\\w-]{8,}+\\.eyJ[\\w-]{8,}+\\.[\\w-]{16,}+ | AIza[\\w-]{35} )
              | (?<address>://[^\\s/:@]{0,100}+:) (?![$<{%%]) [^\\s/@]{1,200}+ (?=@)
              | (?<header>\\b(?:Bearer|Basic)\\ ) (?=[\\w.~+/-]{0,200}\\d) [\\w.~+/=-]{16,}+
              | (?<key>%s(?i:_key)?["']?\\ ?[=:]\\ ?["']?) (?=[\\w+/=!@\\#%%^&*~-]{0,200}\\d)
                (?!--|\\#\\p{XDigit}{3,8}\\b|[a-z]++[-_][a-z]++[-_]|\\d{1,12}\\b) [\\w+/=!@\\#%%^&*~-]{8,}+ (?![(\\[]|\\.\\w)
            """.formatted(SECRET_WORD));

    private Secrets() {}

    public static boolean isLikelyAt(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return (SECRET_FILE.matcher(name).matches()
                        || SECRET_PLACE.matcher("/" + path).find())
                && !TEMPLATE.matcher(path).find();
    }

    public static boolean isLikelyIn(String text) {
        return (text.contains("PRIVATE KEY") && PRIVATE_KEY.matcher(text).find())
                || TOKEN.matcher(text).results().anyMatch(token -> !isPlaceholder(token.group()));
    }

    /// Whether a variable or setting of this name usually holds one.
    public static boolean isLikelyName(String name) {
        return NAME.matcher(name).find();
    }

    /// The text with [#MASK] for each likely secret. Every line keeps its number.
    public static String mask(String text) {
        String noKeys =
                PRIVATE_KEY.matcher(text).replaceAll(key -> MASK + key.group().replaceAll("[^\n]", ""));
        String noTokens = TOKEN.matcher(noKeys).replaceAll(token -> isPlaceholder(token.group()) ? "$0" : MASK);
        return SUSPECT.matcher(noTokens).replaceAll("${address}${header}${key}" + MASK);
    }

    private static boolean isPlaceholder(String token) {
        return PLACEHOLDER.matcher(token).find();
    }
}
