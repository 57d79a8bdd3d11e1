import { Phrases } from '../words.ts';

/** The whole name, said so plainly that it cannot be a part. */
export const FULL_NAME = new Phrases(`
  full name, complete name, legal name, first…last, name…surname, surname…name, vor und nachname, vorname…nachname, nachname…vorname, name vorname, vorname name, vorname und name, name und vorname, vollständiger name
  nom complet, nom…prénom, prénom…nom, nombre completo, nombre…apellido*, apellidos y nombre, nome completo, nome…sobrenome, nome…apelido, nome…cognome, cognome e nome, nominativo
  volledige naam, voor en achternaam, imię…nazwisko, jméno…příjmení, meno…priezvisko, teljes név, nume complet, nume…prenume, ime i prezime
  för och efternamn, fullständigt namn, fulde navn, fullt navn, for og efternavn, koko nimi, etu ja sukunimi, ονοματεπώνυμο
  фио, ф и о, полное имя, имя…фамилия, фамилия…имя, піб, повне ім'я, ad soyad*, adı soyadı*, adınız soyadınız, ad ve soyad*, adınız ve soyadınız, isim soyisim
  フルネーム, पूरा नाम, ชื่อ นามสกุล, ชื่อ สกุล, ชื่อและนามสกุล, họ và tên, họ tên, nama lengkap`);

export const GIVEN_NAME = new Phrases(`
  first name, given name, forename, christian name, fname, f name, =first, =given, name first, first nm, vorname, prénom*, primer nombre, nombre de pila, primeiro nome, nome próprio
  voornaam, roepnaam, imię, křestní jméno, krstné meno, keresztnév, utónév, prenume, förnamn, fornavn, etunimi
  =名, =めい, =メイ, mei, 下の名前, =名字 名, पहला नाम, प्रथम नाम, ชื่อจริง, nama depan`);

export const MIDDLE_NAME = new Phrases(`
  middle name, middle initial, mname, =middle, =mi, =m i, additional name, patronymic, zweiter vorname, deuxième prénom, segundo nombre, nome do meio, secondo nome
  drugie imię, mellannamn, mellemnavn, mellomnavn, отчество, по батькові, ミドルネーム, 中间名, मध्य नाम, ชื่อกลาง, tên đệm, nama tengah`);

export const SECOND_FAMILY_NAME = new Phrases(`
  second last name, second surname, last name 2, surname 2, segundo apellido, apellido materno, apellido 2, 2 apellido, segon cognom`);

export const FAMILY_NAME = new Phrases(`
  last name, family name, surname, lname, l name, =last, =family, name last, last nm, nachname, familienname, zuname, nom de famille, apellido, sobrenome, apelido, último nome, cognome, cognom*
  achternaam, familienaam, nazwisko, příjmení, priezvisko, vezetéknév, családnév, nume de familie, efternamn, efternavn, etternavn, sukunimi, επώνυμο, επίθετο, prezime, priimek
  фамилия, фамилию, прізвище, soyad*, soyisim, =姓, =せい, =セイ, sei, 苗字, 姓氏, =성, उपनाम, अंतिम नाम, कुलनाम, นามสกุล, =họ, nama belakang, nama keluarga`);

/** Alone, the whole name. Beside a field for one part, the other part. */
export const NAME = new Phrases(`
  =name, =nom, =nombre, =nombres, =nome, =naam, =namn, =navn, =nimi, =jméno, =meno, =név, =nume, =όνομα, =ime, =имя, =ім'я, =име, =ad, =adı, =adınız, =isim
  =recipient, =addressee, =empfänger, =destinataire, =destinatario, =odbiorca, =получатель, 氏名, =名前, =なまえ, =名字, 姓名, =宛名, =收货人, =收件人, =联系人, =聯絡人
  =フリガナ, =ふりがな, =カナ, =かな, =kana, =furigana, =이름, 성명, 성함, =받는 분, =받는 사람, =수령인, =नाम, =ชื่อ, =tên, =nama
  =name as printed, =name exactly as printed, =name as shown, =quem vai receber, =quién recibe, =who will receive it, =name as it appears, =call you, =we call you, =should we call you, =what should we call you, =how should we call you, =ansprechpartner, =kontaktperson, =person, =收件人姓名, =お届け先名, =받으시는 분, =받으실 분, =주문자, =ontvanger, =mottagare, =alıcı`);

/** The name of something else, such as a project or a pet, once the phrases above have not been found. */
export const ANY_NAME = new Phrases(`
  name, nom, nombre, nome, naam, nazwa, название, 名前, 名称, 名稱, 이름, nama
  namn, navn, nimi, jméno, nume, имя, tên, ชื่อ, नाम`);

export const NICKNAME = new Phrases(`
  nickname, display name, screen name, preferred name, spitzname, anzeigename, surnom, apodo, soprannome, bijnaam, pseudonim, никнейм, ニックネーム, 表示名, 昵称, 暱稱, 닉네임, 별명, ชื่อเล่น`);

export const HONORIFIC = new Phrases(`
  salutation, honorific, name prefix, anrede, civilité, tratamiento, tratamento, aanhef, oslovení, megszólítás, обращение, hitap, 敬称, 称谓, 稱謂, 호칭, คำนำหน้า, danh xưng, sapaan`);

export const TITLE = new Phrases('=title, =titre, =titolo, =título, =tytuł');

export const GENDER = new Phrases(`
  gender, sex, geschlecht, sexe, =genre, sexo, género, sesso, =genere, geslacht, płeć, pohlaví, =kön, sukupuoli, φύλο, пол, стать, cinsiyet, 性別, 性别, 성별, लिंग, เพศ, giới tính, jenis kelamin`);

export const BIRTH = new Phrases(`
  *birth*, dob, bday, born, geburt*, geboren, naissance, né le, née le, nacimiento, naciste, cumpleaños, nascimento, nasceu, aniversário, nascita, nato il, nata il, nato a il, geboorte*, urodzenia, narození, narodenia, születés*, nașterii
  födelse*, fødsel*, syntymä*, γέννησης, рождения, народження, doğum, 生年月日, 誕生日, 生日, 出生, 생년월일, 생일, 출생, जन्म*, วันเกิด, ปีเกิด, ngày sinh, năm sinh, lahir`);

export const DAY = new Phrases(`
  day, =dd, =d, tag, =tt, jour, =jj, día, giorno, =gg, dag, dzień, =den, =nap, =zi, päivä, ημέρα, день, =дд, gün, =日, =일, दिन, =วัน, =วันที่, =ngày, =hari, =tanggal, geburtstag tag`);

export const MONTH = new Phrases(`
  *month, mm, =m, mon, =mo, mth, *monat, mois, mes, mese, *maand, miesiąc, měsíc, mesiac, hónap, luna, *månad, *måned, kuukausi, μήνας, месяц, місяць, =мм, ay, ayı, =月, 月份, =월, महीना, माह, =เดือน, tháng, bulan`);

export const YEAR = new Phrases(`
  *year, yy, yyyy, =y, yr, *jahr, jjjj, année, aaaa, =aa, año, anno, *jaar, rok, =rr, rrrr, =év, =an, år, udløbsår, utløpsår, utgångsår, vuosi, έτος, год, рік, =гг, гггг, yıl, yılı, =年, 年份, =년, 연도, 년도, वर्ष, साल, =ปี, năm, tahun`);

export const ORGANIZATION = new Phrases(`
  company, organization, organisation, =org, org name, =business, business name, employer, firma, firmenname, unternehmen, société, entreprise, raison sociale, empresa, compañía, razón social, razão social, organización
  azienda, società, ragione sociale, bedrijf*, firmy, společnost, cégnév, =cég, companie, företag*, virksomhed, bedrift, yritys, yrityksen, εταιρεία, компани*, организаци*, компані*, şirket*
  会社, 企業名, 法人名, 勤務先, 貴社名, 御社名, 組織名, 公司, 单位名称, 회사, 업체명, कंपनी, บริษัท, công ty, perusahaan
  affiliation, institution`);

export const JOB_TITLE = new Phrases(`
  job title, =position, job role, organization title, occupation, berufsbezeichnung, =beruf, =fonction, =poste, profession, =cargo, =puesto, =functie, stanowisko, должность, 役職, 职位, 職稱, 직책, 직함, jabatan, chức vụ`);

export const WEBSITE = new Phrases(`
  website, web address, homepage, url, webseite, site web, site internet, sitio web, página web, sito web, strona www, сайт, web sitesi, ホームページ, ウェブサイト, 网站, 网址, 網站, 網址, 웹사이트, 홈페이지`);

export const MOBILE = new Phrases(`
  mobile, mobil*, cell, cellphone, cellular, mob, handy*, portable, móvil, celular, telemóvel, cellulare, mobiel*, gsm, komórk*, matkapuhelin, κινητό, мобильн*, мобільн*, cep telefon*
  携帯, 手机, 手機, 行動電話, 휴대폰, 휴대 전화, 핸드폰, मोबाइल, มือถือ, di động, ponsel, hp, handphone`);

export const PHONE = new Phrases(`
  *phone*, tel, telno, telnr, tlf, tfn, contact number, contact no, landline, telefon*, rufnummer, festnetz, teléfono, telefoon*, puhelin*, τηλέφων*, телефон*
  電話, 电话, 전화, 연락처, फ़ोन, फोन, โทรศัพท์, เบอร์โทร, điện thoại, sđt, telepon, telp
  best number, number…courier, number…driver, reach you, number…call you, call you on, to call you, 联系方式, 聯絡方式, 連絡先, 06 nummer, whatsapp, callback, rückruf*, vous joindre, número de contacto, recapito`);

export const CALLING_CODE = new Phrases(`
  calling code, dial code, dialing code, dialling code, phone country, tel country, phone prefix, phone code, isd, ländervorwahl, landesvorwahl, indicatif, prefijo, código de país, código do país, ddi, indicativo, prefisso, landcode, landnummer
  numer kierunkowy, předvolba, landskod*, код страны, ülke kodu, 国番号, 国家代码, 国际区号, 國碼, 국가 번호, 국가 코드, รหัสประเทศ, mã quốc gia, kode negara`);

export const AREA_CODE = new Phrases(
  'area code, phone area, tel area, vorwahl, ddd, netnummer, 市外局番, 区号, 區碼, 지역 번호',
);

export const EXTENSION = new Phrases(
  '=ext, =extension, phone ext*, tel ext*, durchwahl, ramal, добавочный, 内線, 分机, 分機, 내선',
);
