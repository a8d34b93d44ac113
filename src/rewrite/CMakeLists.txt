pdftx_room(rewrite USES base text pdf layout typeset LINKS ICU::uc)
