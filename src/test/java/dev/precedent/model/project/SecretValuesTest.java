package dev.precedent.model.project;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Each secret stands between « and ». A ~ in it is left out, so that this file holds no token.
class SecretValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '´', textBlock = """
            config.py   ¦ URL = "postgres://app:«hunter»@db/shop"
            config.py   ¦ URL = 'redis://:«p@ss1»@cache:6379'
            config.py   ¦ AWS_SECRET_ACCESS_KEY = "«q7Lw2Zr9/Tb4Xk8Vn3Hd6+Ms1Pf5Gc0Jy7Ua2Ei9»"
            config.py   ¦ KEY_ID = "«AK~IAQ7LW2ZR3TB4XK5VN»"
            config.py   ¦ MAPS = "«AI~zaq7Lw2Zr9Tb4Xk8Vn3Hd6Ms1Pf5Gc0Jy7Ua2»"
            config.py   ¦ SECRET_KEY = '«django-insecure-a(b"$c»'
            config.py   ¦ password: str = "«correcthorse»"
            config.py   ¦ os.getenv("DB_PASSWORD", "«postgres»")
            config.py   ¦ app.config["SECRET_KEY"] = "«dev»"
            config.py   ¦ SECRET_KEY = '«django-insecure-a8$(k2%(b»'
            config.py   ¦ EMAIL_HOST_PASSWORD = "«abcd efgh ijkl mnop»"
            config.py   ¦ connect("host=db password=«hunter2» port=1")
            config.py   ¦ connect(f"host=db password={password} port=1")
            config.py   ¦ connect(f"host={cfg.HOST} password={cfg.DB_PASSWORD}")
            users.py    ¦ run("UPDATE users SET password=:hash WHERE id=1")
            routes.js   ¦ RESET_PASSWORD: "/auth/reset",
            field.jsx   ¦ type={hidden ? "password" : "text"}
            db.js       ¦ const pw = process.env.DB_PASS || '«hunter2»';
            ci.js       ¦ publish("«gh~p_q7Lw2Zr9Tb4Xk8Vn3Hd6Ms1Pf5Gc0Jy7Ua2E»");
            db.go       ¦ apiKey := "«abc-def»"
            Db.java     ¦ "jdbc:mysql://db/shop?user=app&password=«hunter2»&ssl=true"
            pom.xml     ¦ <password>«hunter2»</password>
            compose.yml ¦ POSTGRES_PASSWORD: «postgres» # for development
            compose.yml ¦ - POSTGRES_PASSWORD=«mysecretpassword»
            compose.yml ¦ - "MYSQL_ROOT_PASSWORD=«hunter»"
            compose.yml ¦ POSTGRES_PASSWORD: ${DB_PASSWORD:-«hunter»}
            a.properties¦ spring.datasource.password=«hunter»
            run.sh      ¦ docker run -e POSTGRES_PASSWORD=«hunter» postgres
            compose.yml ¦ POSTGRES_PASSWORD: ${DB_PASSWORD}
            compose.yml ¦ POSTGRES_PASSWORD_FILE: /run/secrets/db
            ci.yml      ¦ password: ${{ secrets.PYPI }}
            ci.yml      ¦ id-token: write
            login.py    ¦ connect(password=password1, PASSWORD=OTHER, token=base64token2)
            login.py    ¦ fields = ["username", "password", "email"]
            login.py    ¦ URL = f"postgres://app:{password}@db"
            lexer.js    ¦ const token = "identifier";
            en.json     ¦ {"password": "Password", "WRONG_PASSWORD": "That is wrong"}
            t.const.ts  ¦ PASSWORD: 'F.SYNC.PASSWORD',
            guide.md    ¦ password: string;
            """)
    void hidesTheSecretAndNothingElse(String path, String marked) {
        String line = marked.replaceAll("[«»~]", "");

        assertThat(SecretValues.forFile(path).replace(line + "\r\n", _ -> "…"))
                .isEqualTo(marked.replaceAll("«.*»", "…") + "\r\n");
    }
}
