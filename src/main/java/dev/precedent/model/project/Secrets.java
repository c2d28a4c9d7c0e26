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
            ([\\s"'+,]|\\\\[rn]){1,80}[A-Za-z0-9+/]{40}
            ([A-Za-z0-9+/=\\s\\\\"',]*+-----END[A-Z\\ ]{1,40}----- | [A-Za-z0-9+/=\\r\\n\\\\]*+)""");

    private static final String SECRET_WORD =
            "(?i:passw(?:or)?d|passphrase|secret|token|(?:api|access|private)[_-]?key)";
    private static final Pattern NAME = Pattern.compile(
            SECRET_WORD + "(?![a-z]|IZER)|(?i:credential|(^|[_.-])(auth|pass|key|dsn)($|[_.-])|.[_.-]pwd$)");

    private Secrets() {}

    public static boolean isLikelyAt(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return (SECRET_FILE.matcher(name).matches()
                        || SECRET_PLACE.matcher("/" + path).find())
                && !TEMPLATE.matcher(path).find();
    }

    public static boolean holdsPrivateKey(String text) {
        return text.contains("PRIVATE KEY") && PRIVATE_KEY.matcher(text).find();
    }

    /// Whether a variable or setting of this name usually holds one.
    public static boolean isLikelyName(String name) {
        return NAME.matcher(name).find();
    }

    /// The text with [#MASK] for each likely secret. Every line keeps its number.
    public static String mask(String text) {
        String noKeys =
                PRIVATE_KEY.matcher(text).replaceAll(key -> MASK + key.group().replaceAll("[^\n]", ""));
        return SecretValues.IN_PROSE.replace(noKeys, _ -> MASK);
    }
}
