import { Phrases } from '../words.ts';

export const ONE_TIME_CODE = new Phrases(`
  otp, totp, 2fa, mfa, one time, verification code, verify code, confirmation code, authentication code, auth code
  authenticat*, authentifi*, autenticador, autenticación, autenticação, autenticazione, authenticatie*, sms code, login code, sign in code, two factor, two step, 6 digit…code, six digit, code…sent, sent…code, code…app, email code
  bestätigungscode, verifizierungscode, einmalcode, einmalpasswort, einmalkennwort, anmeldecode, stelligen code, stelliger code, =tan, sms tan
  code de vérification, code de confirmation, code de validation, usage unique, code reçu, code à 6, code sms, code d'authentification
  código de verificación, código de confirmación, un solo uso, código sms, código de 6, código de verificação, código de confirmação
  codice di verifica, codice di conferma, monouso, verificatiecode, bevestigingscode, eenmalige code
  kod weryfikacyjny, kod sms, kod jednorazowy, ověřovací kód, jednorázov*, egyszer használatos, overovací kód, ellenőrző kód, cod de verificare
  verifieringskod, engångskod, engangskode, bekræftelseskode, bekreftelseskode, vahvistuskoodi, κωδικός επαλήθευσης
  код подтверждения, код из, одноразов*, проверочный код, код підтвердження, doğrulama kodu, onay kodu, sms kodu, tek kullanımlık
  認証コード, 確認コード, 認証番号, ワンタイム, 验证码, 驗證碼, 动态码, 動態密碼, 动态密码, 认证码, 認證碼, 인증 번호, 인증 코드, 일회용
  ओटीपी, सत्यापन कोड, รหัสยืนยัน, mã xác minh, mã xác thực, mã xác nhận, kode verifikasi`);

export const PASSWORD = new Phrases(`
  password, passwd, *pwd*, pass, pw, psw, pswd, passcode, passphrase, passwort, kennwort, mot de passe, mdp
  contraseña, contrasena, =clave, clave de acceso, senha, palavra passe, wachtwoord, hasło, hasła, heslo, hesla, jelszó*, parolă, parola, parolei
  lösenord, adgangskode, kodeord, passord, salasana, κωδικός πρόσβασης, συνθηματικό, lozinka, geslo, пароль, пароля, парола, şifre*, parola*
  パスワード, 密码, 密碼, 비밀 번호, 패스워드, पासवर्ड, รหัสผ่าน, mật khẩu, kata sandi, sandi`);

export const CURRENT = new Phrases(`
  current, old, existing, previous, cur, curr, aktuell*, alt, altes, bisherig*, actuel, ancien, actual, anterior, antigua, atual, antiga
  attuale, vecchia, corrente, huidig*, oud, oude, obecne, aktualne, stare, současné, nuvarande, nuværende, nykyinen, jelenlegi
  текущий, старый, поточний, mevcut, eski, 現在, 旧, 当前, 原, 目前, 舊, 현재, 기존, वर्तमान, पुराना, ปัจจุบัน, เดิม, hiện tại, lama, saat ini`);

export const NEW = new Phrases(`
  new, newpass*, newpw*, create, choose, neu, neues, nouveau, nueva, nuevo, nova, nuova, nieuw*, nowe, nové, nytt, ny, uusi, új, nouă
  новый, новий, yeni, 新, 새, नया, ใหม่, mới, baru`);

export const USERNAME = new Phrases(`
  username, user id, userid, uname, =user, =usr, =uid, =login, login id, login name, logon, sign in id, sign in name, =account, account id, member id, member name, =id, =handle, =identifier
  benutzername, nutzername, benutzerkennung, anmeldename, =benutzer, =kennung, identifiant, nom d'utilisateur, =utilisateur, =pseudo
  nombre de usuario, =usuario, usuario o, o usuario, nome de usuário, nome de utilizador, =utilizador, usuário ou, ou usuário, nome utente, =utente, gebruikersnaam, inlognaam
  nazwa użytkownika, login lub, lub login, uživatelské jméno, přihlašovací jméno, používateľské meno, felhasználónév, nume de utilizator, nume utilizator
  användarnamn, brugernavn, brukernavn, käyttäjätunnus, käyttäjänimi, όνομα χρήστη, korisničko ime
  логин, имя пользователя, логін, ім'я користувача, потребителско име, kullanıcı adı
  ユーザー名, ユーザ名, ユーザー id, ユーザ id, ログイン id, 会員 id, アカウント名, アカウント id, 用户名, 用戶名, 账号, 帐号, 帳號, 账户名, 登录名, 会员名, 會員名, 使用者名稱, 아이디, 사용자 이름, 사용자명
  उपयोगकर्ता नाम, यूज़रनेम, यूजरनेम, ชื่อผู้ใช้, tên đăng nhập, tên người dùng, tên tài khoản, nama pengguna`);

export const EMAIL = new Phrases(`
  *email*, e mail*, mail, mailadres*, mail address, courriel, adresse électronique, =mél, correo, correio eletrónico, correio eletrônico, posta elettronica
  e post, e postadress*, e posta*, sähköposti, ηλεκτρονικό ταχυδρομείο, ηλεκτρονική διεύθυνση, e pošta
  электронная почта, электронной почты, электронную почту, эл почт*, =почта, почта для, почта или, или почта, електронна пошта, електронної пошти, ел пошта, имейл
  メール, メールアドレス, 電子信箱, 电子邮箱, 邮箱, 郵箱, 电子邮件, 電子郵件, 電郵, 信箱, 이메일, 메일, ईमेल, ई मेल, อีเมล, thư điện tử, surel`);

export const SECURITY_CODE = new Phrases(`
  security code, sec code, sicherheitscode, code de sécurité, código de seguridad, código de segurança, codice di sicurezza, beveiligingscode, veiligheidscode
  kod bezpieczeństwa, kod zabezpieczający, bezpečnostní kód, biztonsági kód, cod de securitate, säkerhetskod, sikkerhedskode, sikkerhetskode, turvakoodi
  κωδικός ασφαλείας, код безопасности, защитный код, код безпеки, güvenlik kodu, セキュリティ コード, セキュリティー コード, 安全码, 安全碼, 보안 코드
  सुरक्षा कोड, รหัสความปลอดภัย, mã bảo mật, kode keamanan
  cód…seguridad, cód…segurança, cod…sicurezza, security number, sicherheitsnummer`);

export const CODE = new Phrases(`
  =code, =token, digit, =código, =codice, =kod, =kode, =koodi, =код, =コード, =코드, =कोड, =รหัส, =mã, ziffer, chiffre, dígito, cifra, cyfra, цифра, 桁目`);

export const ANY_CODE = new Phrases('code, código, codice, kod*, koodi*, код, кода, コード, 코드, कोड, รหัส, mã');

/** What marks a code as one that was just sent. */
export const SENT = new Phrases(`
  sms, sent, texted, emailed, received, gesendet*, geschickt, erhalten*, envoyé, reçu, enviado, enviamos, recibido, recebido, inviato, ricevuto, ontvangen, gestuurd, wysłan*, otrzyman*
  отправ*, gönderilen, 届いた, 送信, 桁の, 전송, 받은, 자리, भेजा, đã gửi, dikirim`);
